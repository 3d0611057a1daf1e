import { Button, MenuItem } from '@blueprintjs/core';
import { ChatIcon } from '@blueprintjs/icons';
import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { t } from '../../language/t';
import { useRefetch } from '../../live/hooks';
import { useConfirm } from '../../ui/dialogs/confirm';
import { toast } from '../../ui/feedback/toast';
import { toastDeletion } from '../../ui/feedback/toast-deletion';
import { LinkButton } from '../../ui/inputs/link-button';
import { MoreMenu } from '../../ui/inputs/more-menu';
import { TIMETABLE_FIELDS } from '../../ui/timetable/fields';
import { BatchDialog } from './batch-dialog';
import {
  useBatchDeleteMutation,
  useBatchUpdateMutation,
  type BatchDetailsFragment,
} from './batches.generated';

const ARCHIVING = t(
  'Its classes end: their upcoming meetings are removed for good, and those affected get a mail. Its history stays.',
);

export function BatchActions({ batch }: { batch: BatchDetailsFragment }): ReactElement {
  const { id, name } = batch;
  const [editing, setEditing] = useState(false);
  const confirm = useConfirm();
  const navigate = useNavigate();
  const refetch = useRefetch();
  const [update] = useBatchUpdateMutation();
  const [deleteBatch] = useBatchDeleteMutation();

  async function setArchived(archived: boolean): Promise<void> {
    const question = {
      title: t('Archive {name}?', { name }),
      message: ARCHIVING,
      confirmLabel: t('Archive'),
      danger: true,
    };
    if (archived && !(await confirm(question))) return;
    await update({ variables: { id, input: { archived } } });
    refetch(TIMETABLE_FIELDS);
    toast.success(archived ? t('Batch archived') : t('Batch restored'));
  }

  async function remove(): Promise<void> {
    const message = t('This cannot be undone. A batch that has classes is archived instead. {archiving}', {
      archiving: ARCHIVING,
    });
    if (
      !(await confirm({
        title: t('Delete {name}?', { name }),
        message,
        confirmLabel: t('Delete'),
        danger: true,
      }))
    ) {
      return;
    }
    const { data } = await deleteBatch({ variables: { id } });
    if (data?.batchDelete.deleted) await navigate('/batches', { replace: true });
    refetch(TIMETABLE_FIELDS);
    if (data) toastDeletion(data.batchDelete);
  }

  return (
    <>
      {!batch.archived && <LinkButton to={`/chat?batch=${id}`} icon={<ChatIcon />} text={t('Group chat')} />}
      <Button text={t('Edit')} onClick={() => setEditing(true)} />
      <MoreMenu label={t('More actions')}>
        <MenuItem
          text={batch.archived ? t('Restore') : t('Archive')}
          onClick={() => setArchived(!batch.archived)}
        />
        <MenuItem intent="danger" text={t('Delete')} onClick={remove} />
      </MoreMenu>
      {editing && <BatchDialog batch={batch} onClose={() => setEditing(false)} />}
    </>
  );
}

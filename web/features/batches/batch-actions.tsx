import { Button, MenuItem } from '@blueprintjs/core';
import { ChatIcon } from '@blueprintjs/icons';
import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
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

const ARCHIVING =
  'Its classes end: their upcoming meetings are removed for good, and those affected get a mail. Its history stays.';

export function BatchActions({ batch }: { batch: BatchDetailsFragment }): ReactElement {
  const { id, name } = batch;
  const [editing, setEditing] = useState(false);
  const confirm = useConfirm();
  const navigate = useNavigate();
  const refetch = useRefetch();
  const [update] = useBatchUpdateMutation();
  const [deleteBatch] = useBatchDeleteMutation();

  async function setArchived(archived: boolean): Promise<void> {
    const question = { title: `Archive ${name}?`, message: ARCHIVING, confirmLabel: 'Archive', danger: true };
    if (archived && !(await confirm(question))) return;
    await update({ variables: { id, input: { archived } } });
    refetch(TIMETABLE_FIELDS);
    toast.success(archived ? 'Batch archived' : 'Batch restored');
  }

  async function remove(): Promise<void> {
    const message = `This cannot be undone. A batch that has classes is archived instead. ${ARCHIVING}`;
    if (!(await confirm({ title: `Delete ${name}?`, message, confirmLabel: 'Delete', danger: true }))) return;
    const { data } = await deleteBatch({ variables: { id } });
    if (data?.batchDelete.deleted) await navigate('/batches', { replace: true });
    refetch(TIMETABLE_FIELDS);
    if (data) toastDeletion(data.batchDelete);
  }

  return (
    <>
      {!batch.archived && <LinkButton to={`/chat?batch=${id}`} icon={<ChatIcon />} text="Group chat" />}
      <Button text="Edit" onClick={() => setEditing(true)} />
      <MoreMenu label="More actions">
        <MenuItem
          text={batch.archived ? 'Restore' : 'Archive'}
          onClick={() => setArchived(!batch.archived)}
        />
        <MenuItem intent="danger" text="Delete" onClick={remove} />
      </MoreMenu>
      {editing && <BatchDialog batch={batch} onClose={() => setEditing(false)} />}
    </>
  );
}

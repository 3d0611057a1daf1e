import { Button } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { BACKGROUND } from '../../../apollo/request-link';
import { useViewer } from '../../../apollo/viewer';
import { rich } from '../../../language/rich';
import { t } from '../../../language/t';
import { useRefetch } from '../../../live/hooks';
import { useConfirm } from '../../../ui/dialogs/confirm';
import { StatusTag } from '../../../ui/display/status-tag';
import { toast } from '../../../ui/feedback/toast';
import { FormDialog } from '../../../ui/form/form';
import { SearchSelectField } from '../../../ui/form/search-fields';
import { toChoices } from '../../../ui/inputs/choice';
import { REVIEW_FIELDS } from '../live/stream';
import {
  useReviewedGroupAddAdultMutation,
  useReviewedGroupCloseMutation,
  useReviewedGroupReopenMutation,
  useStaffContactsQuery,
  type ReviewedThreadFragment,
} from './review.generated';

interface Props {
  thread: ReviewedThreadFragment;
}

export function ThreadStateTag({ thread: { state } }: Props): ReactElement | null {
  if (state === 'OPEN') return null;
  if (state === 'PAUSED') return <StatusTag tone="warning">{t('Needs an adult')}</StatusTag>;
  return <StatusTag>{state === 'CLOSED' ? t('Closed') : t('Batch archived')}</StatusTag>;
}

/** What an admin can do to a group without being in it. */
export function GroupActions({ thread }: Props): ReactElement | null {
  const [adding, setAdding] = useState(false);
  const [closeGroup] = useReviewedGroupCloseMutation({ variables: { threadId: thread.id } });
  const [reopenGroup] = useReviewedGroupReopenMutation({ variables: { threadId: thread.id } });
  const confirm = useConfirm();
  const refetch = useRefetch();

  async function close(): Promise<void> {
    const confirmed = await confirm({
      title: t('Close {title}?', { title: thread.title }),
      message: t('Its members can still read it, but nobody can write there. You can reopen it later.'),
      confirmLabel: t('Close group'),
      danger: true,
    });
    if (!confirmed) return;
    await closeGroup();
    refetch(REVIEW_FIELDS);
    toast.success(t('Group closed'));
  }

  async function reopen(): Promise<void> {
    await reopenGroup();
    refetch(REVIEW_FIELDS);
    toast.success(t('Group reopened'));
  }

  if (!thread.isGroup || thread.state === 'ARCHIVED') return null;
  return (
    <div className="row">
      {thread.state === 'PAUSED' && (
        <Button intent="primary" text={t('Add an adult')} onClick={() => setAdding(true)} />
      )}
      {thread.state === 'CLOSED' ? (
        <Button text={t('Reopen group')} onClick={reopen} />
      ) : (
        <Button text={t('Close group')} onClick={close} />
      )}
      {adding && <AddAdultDialog thread={thread} onClose={() => setAdding(false)} />}
    </div>
  );
}

function AddAdultDialog({ thread, onClose }: Props & { onClose: () => void }): ReactElement {
  const viewer = useViewer();
  const form = useForm({ defaultValues: { personId: viewer.id } });
  const [search, setSearch] = useState('');
  const { data, previousData } = useStaffContactsQuery({ variables: { search }, context: BACKGROUND });
  const [addAdult] = useReviewedGroupAddAdultMutation();
  const refetch = useRefetch();
  const myself = [{ value: viewer.id, label: t('Myself') }];

  async function submit({ personId }: { personId: string }): Promise<void> {
    await addAdult({ variables: { threadId: thread.id, personId } });
    refetch(REVIEW_FIELDS);
    toast.success(t('Added to the group'));
  }

  return (
    <FormDialog
      title={t('Add an adult')}
      submitLabel={t('Add')}
      maxWidth="small"
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <span>
        {rich('They can read the whole history of {title}, and its students can write again.', {
          title: <bdi>{thread.title}</bdi>,
        })}
      </span>
      <SearchSelectField
        control={form.control}
        name="personId"
        label={t('Member of staff')}
        required
        known={myself}
        options={[...(search ? [] : myself), ...toChoices((data ?? previousData)?.contacts.nodes)]}
        onSearch={setSearch}
      />
    </FormDialog>
  );
}

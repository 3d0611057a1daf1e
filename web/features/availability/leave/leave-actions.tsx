import { Button } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { useViewer } from '../../../apollo/viewer';
import { t } from '../../../language/t';
import { useConfirm } from '../../../ui/dialogs/confirm';
import { TextAreaField } from '../../../ui/form/fields';
import { FormDialog } from '../../../ui/form/form';
import { LinkButton } from '../../../ui/inputs/link-button';
import {
  useLeaveApproveMutation,
  useLeaveDeclineMutation,
  useLeaveWithdrawMutation,
  type LeaveRowFragment,
} from './leave.generated';
import { needsSettling, useLeaveSaved } from './use-leave-saved';
import './leave-actions.css';

function DeclineDialog({ leave, onClose }: { leave: LeaveRowFragment; onClose: () => void }): ReactElement {
  const form = useForm({ defaultValues: { note: '' } });
  const [decline] = useLeaveDeclineMutation();
  const saved = useLeaveSaved();

  async function submit({ note }: { note: string }): Promise<void> {
    saved((await decline({ variables: { id: leave.id, note } })).data?.leaveDecline);
  }

  return (
    <FormDialog
      danger
      title={t('Decline this leave')}
      submitLabel={t('Decline')}
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <TextAreaField
        control={form.control}
        name="note"
        label={t('Note for {teacher}', { teacher: leave.teacher.name })}
        autoFocus
      />
    </FormDialog>
  );
}

export function LeaveActions({ leave }: { leave: LeaveRowFragment }): ReactElement {
  const manages = useViewer().can('TIMETABLE_MANAGE');
  const variables = { id: leave.id };
  const [approve] = useLeaveApproveMutation({ variables });
  const [withdraw] = useLeaveWithdrawMutation({ variables });
  const [declining, setDeclining] = useState(false);
  const confirm = useConfirm();
  const saved = useLeaveSaved();

  async function confirmWithdrawal(): Promise<void> {
    const confirmed = await confirm({
      title: t('Withdraw this leave?'),
      message: t(
        '{teacher} can then be booked for that time. Meetings that were covered, moved or cancelled stay so.',
        { teacher: leave.teacher.name },
      ),
      confirmLabel: t('Withdraw'),
      cancelLabel: t('Keep it'),
    });
    if (confirmed) saved((await withdraw()).data?.leaveWithdraw);
  }

  return (
    <div className="row leave-actions">
      {leave.canDecide && (
        <>
          <Button
            size="small"
            text={t('Approve')}
            onClick={async () => saved((await approve()).data?.leaveApprove)}
          />
          <Button size="small" text={t('Decline')} onClick={() => setDeclining(true)} />
        </>
      )}
      {manages && needsSettling(leave) && (
        <LinkButton size="small" to={`/leave/${leave.id}`} text={t('Settle')} />
      )}
      {leave.canWithdraw && !leave.canDecide && (
        <Button size="small" text={t('Withdraw')} onClick={confirmWithdrawal} />
      )}
      {declining && <DeclineDialog leave={leave} onClose={() => setDeclining(false)} />}
    </div>
  );
}

import { Button, type ButtonProps } from '@blueprintjs/core';
import type { ReactElement, ReactNode } from 'react';
import { useRefetch } from '../../../live/hooks';
import { useConfirm } from '../../../ui/dialogs/confirm';
import { Avatar } from '../../../ui/display/avatar';
import { StatusTag } from '../../../ui/display/status-tag';
import { toast } from '../../../ui/feedback/toast';
import { useFormat } from '../../../ui/format';
import { Attachment } from '../attachment';
import { useMessageHideMutation, type ReviewedMessageFragment } from './review.generated';
import './reviewed-message.css';

interface Props {
  message: ReviewedMessageFragment;
}

/** Its links stay text: an admin should not be one slip away from whatever was reported. */
export function ReviewedMessage({ message, action }: Props & { action?: ReactNode }): ReactElement {
  const { sender, sentAt, editedAt, removal, text, attachment } = message;
  const format = useFormat();
  return (
    <div className="reviewed-message">
      <Avatar person={sender} />
      <div>
        <div className="row">
          <strong>
            <bdi>{sender.name}</bdi>
          </strong>
          <span className="muted small">
            {format.dateTime(sentAt)}
            {editedAt && ' · edited'}
          </span>
          {removal === 'HIDDEN' && <StatusTag tone="danger">Hidden from members</StatusTag>}
          {removal === 'DELETED' && <StatusTag>Deleted</StatusTag>}
        </div>
        <div className="prose">{text}</div>
        {attachment && <Attachment attachment={attachment} />}
      </div>
      {action}
    </div>
  );
}

export function HideButton({ message, ...button }: Props & ButtonProps): ReactElement {
  const [hideMessage] = useMessageHideMutation({ variables: { id: message.id } });
  const confirm = useConfirm();
  const refetch = useRefetch();

  async function hide(): Promise<void> {
    const question = {
      title: 'Hide this message?',
      message: 'Members will see that an admin hid it, and the original stays here. This cannot be undone.',
      confirmLabel: 'Hide',
      danger: true,
    };
    // Where its sender has deleted it, there is only the report to settle.
    if (!message.removal && !(await confirm(question))) return;
    await hideMessage();
    refetch(['messageReports', 'openReportCount']);
    toast.success(message.removal ? 'Report upheld' : 'Message hidden');
  }

  return <Button intent="danger" {...button} onClick={hide} />;
}

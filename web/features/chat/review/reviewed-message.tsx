import { Button } from '@blueprintjs/core';
import { EyeOffIcon } from '@blueprintjs/icons';
import type { ReactElement, ReactNode } from 'react';
import { t } from '../../../language/t';
import { useRefetch } from '../../../live/hooks';
import { useConfirm } from '../../../ui/dialogs/confirm';
import { Avatar } from '../../../ui/display/avatar';
import { StatusTag } from '../../../ui/display/status-tag';
import { toast } from '../../../ui/feedback/toast';
import { FileList } from '../../../ui/files/file-list';
import { useFormat } from '../../../ui/format';
import { useNarrowerThan } from '../../../ui/layout/breakpoints';
import { REVIEW_FIELDS } from '../live/stream';
import { useMessageHideMutation, type ReviewedMessageFragment } from './review.generated';
import './reviewed-message.css';

interface Props {
  message: ReviewedMessageFragment;
}

/** Its links stay text, so that an admin cannot open a reported one by accident. */
export function ReviewedMessage({ message, action }: Props & { action?: ReactNode }): ReactElement {
  const { sender, sentAt, editedAt, removal, text, attachments } = message;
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
            {editedAt && ` · ${t('edited')}`}
          </span>
          {removal === 'HIDDEN' && <StatusTag tone="danger">{t('Hidden from members')}</StatusTag>}
          {removal === 'DELETED' && <StatusTag>{t('Deleted')}</StatusTag>}
        </div>
        <div className="prose">{text}</div>
        <FileList files={attachments} />
      </div>
      {action}
    </div>
  );
}

export const HIDE_QUESTION = {
  title: t('Hide this message?'),
  message: t('Members will see that an admin hid it, and the original stays here. This cannot be undone.'),
  confirmLabel: t('Hide'),
  danger: true,
};

export function HideButton({ message }: Props): ReactElement {
  const [hideMessage] = useMessageHideMutation({ variables: { id: message.id } });
  const phone = useNarrowerThan('sm');
  const confirm = useConfirm();
  const refetch = useRefetch();

  async function hide(): Promise<void> {
    if (!(await confirm(HIDE_QUESTION))) return;
    const { data } = await hideMessage();
    refetch(REVIEW_FIELDS);
    if (data?.messageHide.removal === 'HIDDEN') toast.success(t('Message hidden'));
    else toast.blank(t('Its sender had already deleted it.'));
  }

  return (
    <Button
      variant="minimal"
      size="small"
      icon={<EyeOffIcon />}
      aria-label={t('Hide')}
      text={!phone && t('Hide')}
      onClick={hide}
    />
  );
}

import { Button } from '@blueprintjs/core';
import { TickIcon, TimeIcon } from '@blueprintjs/icons';
import { memo, type ReactElement } from 'react';
import { useViewer } from '../../../apollo/viewer';
import { t } from '../../../language/t';
import { classNames } from '../../../ui/class-names';
import { Avatar } from '../../../ui/display/avatar';
import { FileList } from '../../../ui/files/file-list';
import { useFormat } from '../../../ui/format';
import type { ChatMessageFragment, ChatQuoteFragment } from '../chat.generated';
import { REMOVAL_LABELS, fileNames } from '../labels';
import { LinkedText } from '../linked-text';
import { useUnsentMessages, type Unsent } from '../sending/unsent';
import { MessageMenu, type MessageActions } from './message-menu';
import './message-row.css';

/** One person's messages within this time of each other go under one name. */
const RUN_MS = 5 * 60_000;

interface MessageRowProps {
  message: ChatMessageFragment;
  previous?: ChatMessageFragment;
  inGroup: boolean;
  firstUnread: boolean;
  highlighted: boolean;
  actions: MessageActions & { goTo: (seq: number) => void };
}

export const MessageRow = memo(function MessageRow(props: MessageRowProps): ReactElement {
  const { message, previous, inGroup, firstUnread, highlighted, actions } = props;
  const { sender, sentAt, removal, replyTo, attachments, text, editedAt } = message;
  const format = useFormat();
  const own = sender.id === useViewer().id;
  const newDay = !previous || format.isoDay(previous.sentAt) !== format.isoDay(sentAt);
  const continues =
    !newDay &&
    !firstUnread &&
    previous.sender.id === sender.id &&
    Date.parse(sentAt) - Date.parse(previous.sentAt) < RUN_MS;
  const named = inGroup && !own && !continues;

  return (
    <>
      {newDay && <div className="chat-divider">{format.dayLabel(sentAt)}</div>}
      {firstUnread && <div className="chat-divider unread">{t('New messages')}</div>}
      <div
        className={classNames('message', own && 'own', continues && 'continues', highlighted && 'flash')}
        data-seq={message.seq}
      >
        {inGroup && !own && <div className="message-avatar">{named && <Avatar person={sender} />}</div>}
        <div className="bubble">
          <div className={named ? 'message-sender truncate' : 'visually-hidden'}>
            <bdi>{sender.name}</bdi>
          </div>
          {replyTo && !removal && <Quote quote={replyTo} onOpen={() => actions.goTo(replyTo.seq)} />}
          {attachments.length > 0 && (
            <div className="message-attachment">
              <FileList files={attachments} />
            </div>
          )}
          <div className="message-line">
            {removal ? (
              <em className="muted">{REMOVAL_LABELS[removal]}</em>
            ) : (
              text && <LinkedText text={text} />
            )}
            <span className="message-meta">
              {editedAt && !removal && <span title={format.dateTime(editedAt)}>{t('edited')}</span>}
              <time dateTime={sentAt} title={format.dateTime(sentAt)}>
                {format.time(sentAt)}
              </time>
              {own && !removal && <TickIcon size={12} title={t('Sent')} />}
            </span>
          </div>
        </div>
        {!removal && <MessageMenu message={message} own={own} actions={actions} />}
      </div>
    </>
  );
});

function Quote({ quote, onOpen }: { quote: ChatQuoteFragment; onOpen: () => void }): ReactElement {
  return (
    <button type="button" className="message-quote small" onClick={onOpen}>
      <span className="message-sender truncate">
        <bdi>{quote.sender.name}</bdi>
      </span>
      <span className="muted truncate" dir="auto">
        {quote.removed ? <em>{t('Message removed')}</em> : quote.text || t('Attachment')}
      </span>
    </button>
  );
}

export function UnsentRow({ unsent }: { unsent: Unsent }): ReactElement {
  const { id, text, attachments = [], problem, refused } = unsent;
  const unsentMessages = useUnsentMessages();
  const retry = (): void => unsentMessages.set(id, { ...unsent, problem: undefined, refused: false });

  return (
    <>
      <div className="message own continues unsent">
        <div className="bubble">
          {attachments.length > 0 && (
            <bdi className="message-attachment muted truncate">{fileNames(attachments)}</bdi>
          )}
          <div className="message-line">
            {text && <LinkedText text={text} />}
            <span className="message-meta">
              {refused ? t('Not sent') : t('Sending')}
              {!refused && <TimeIcon size={12} />}
            </span>
          </div>
        </div>
      </div>
      {problem && (
        <div className="message-problem row small" role="status">
          <span className={refused ? 'chat-problem' : 'muted'}>{problem}</span>
          {refused && <Button size="small" variant="minimal" text={t('Try again')} onClick={retry} />}
          <Button
            size="small"
            variant="minimal"
            text={t('Discard')}
            onClick={() => unsentMessages.set(id, undefined)}
          />
        </div>
      )}
    </>
  );
}

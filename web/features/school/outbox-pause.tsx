import type { ReactElement, ReactNode } from 'react';
import { t } from '../../language/t';
import { Notice } from '../../ui/feedback/notice';
import { useFormat } from '../../ui/format';
import { LinkButton } from '../../ui/inputs/link-button';
import type { OutboxPauseFragment } from './outbox-watch.generated';
import { useWatchedOutbox } from './outbox-watch';

interface PauseNoticeProps {
  outbox: OutboxPauseFragment;
  action: ReactNode;
}

export function PauseNotice({ outbox: { pause, queued }, action }: PauseNoticeProps): ReactElement | null {
  const format = useFormat();
  if (!pause || queued === 0) return null;

  return (
    <Notice
      tone="danger"
      title={t('Mail is paused, with {count, plural, one {# mail} other {# mails}} waiting', {
        count: queued,
      })}
      action={action}
    >
      <div className="stack tight">
        <div>
          {t(
            'The mail server has taken nothing since {when}. Classwire tries again every few minutes, and sends what is waiting once it can.',
            { when: format.dateTime(pause.since) },
          )}
        </div>
        <div className="prose small">{pause.reason}</div>
      </div>
    </Notice>
  );
}

export function PausedMailCard(): ReactElement | null {
  const outbox = useWatchedOutbox();
  if (!outbox) return null;
  return <PauseNotice outbox={outbox} action={<LinkButton to="/settings" text={t('Open settings')} />} />;
}

import { ShieldIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useParams, useSearchParams } from 'react-router-dom';
import { useViewer } from '../../../apollo/viewer';
import { formatNumber } from '../../../language/formats';
import { t } from '../../../language/t';
import { Empty, Loaded } from '../../../ui/feedback/loaded';
import { LinkButton } from '../../../ui/inputs/link-button';
import { Page, Section } from '../../../ui/layout/page';
import { GroupActions, ThreadStateTag } from './group-actions';
import { useThreadTranscriptQuery, type ThreadTranscriptQuery } from './review.generated';
import { HideButton, ReviewedMessage } from './reviewed-message';

const PAGE = 50;
const SHOWN_AFTER_A_REPORTED_MESSAGE = 10;

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'center' });
}

/** A thread, a page at a time. `at` marks a reported message, and `before` ends the page before a seq. */
export function TranscriptPage(): ReactElement {
  const { threadId = '' } = useParams();
  const [params] = useSearchParams();
  const marked = Number(params.get('at')) || undefined;
  const beforeSeq = Number(params.get('before')) || (marked && marked + SHOWN_AFTER_A_REPORTED_MESSAGE + 1);
  const query = useThreadTranscriptQuery({ variables: { threadId, last: PAGE, beforeSeq } });

  return (
    <Page
      title={query.data?.threadTranscript?.thread.title ?? t('Chat review')}
      layout="narrow"
      back={{ to: '/chat-review', label: t('Chat review') }}
      description={t('Your reading of this chat is recorded in the audit log.')}
    >
      <Loaded query={query}>
        {({ threadTranscript }) =>
          threadTranscript ? (
            <Transcript {...threadTranscript} marked={marked} />
          ) : (
            <Empty icon={<ShieldIcon />} title={t('This chat cannot be opened')}>
              {t('Only chats that a student has been in are open to review.')}
            </Empty>
          )
        }
      </Loaded>
    </Page>
  );
}

type TranscriptProps = NonNullable<ThreadTranscriptQuery['threadTranscript']> & { marked?: number };

function Transcript({ thread, messages, marked }: TranscriptProps): ReactElement {
  const viewer = useViewer();
  const from = messages[0]?.seq ?? 0;
  const to = messages.at(-1)?.seq ?? 0;
  const pageBefore = (seq: number): string => `/chat-review/${thread.id}?before=${seq}`;
  const pager = (
    <div className="row spread">
      <span className="muted small">
        {t('Messages {from}–{to} of {lastSeq}', { from, to, lastSeq: formatNumber(thread.lastSeq) })}
      </span>
      <div className="row">
        {from > 1 && <LinkButton to={pageBefore(from)} text={t('Earlier')} />}
        {to < thread.lastSeq && <LinkButton to={pageBefore(to + PAGE + 1)} text={t('Later')} />}
      </div>
    </div>
  );

  return (
    <>
      {thread.isGroup && (
        <div className="row">
          <ThreadStateTag thread={thread} />
          <GroupActions thread={thread} />
        </div>
      )}
      {messages.length > 0 && pager}
      <Section flush>
        {messages.length === 0 && <Empty title={t('No messages yet')} />}
        {messages.map((message) => (
          <div
            key={message.id}
            className="transcript-row"
            aria-current={message.seq === marked}
            ref={message.seq === marked ? bringIntoView : undefined}
          >
            <ReviewedMessage
              message={message}
              action={!message.removal && message.sender.id !== viewer.id && <HideButton message={message} />}
            />
          </div>
        ))}
      </Section>
      {messages.length === PAGE && pager}
    </>
  );
}

import { useFragment } from '@apollo/client/react';
import { Button } from '@blueprintjs/core';
import { SearchIcon } from '@blueprintjs/icons';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { BACKGROUND } from '../../../apollo/request-link';
import { t } from '../../../language/t';
import { useRefetch, useStreamEvents } from '../../../live/hooks';
import { Avatar } from '../../../ui/display/avatar';
import { Empty, Loaded } from '../../../ui/feedback/loaded';
import { useFormat } from '../../../ui/format';
import { ThreadSummaryFragmentDoc, type ChatMessageFragment } from '../chat.generated';
import { threadTitle } from '../labels';
import { chatStream } from '../live/stream';
import { useRecovery } from '../live/use-recovery';
import { ContactList } from './contact-list';
import { Excerpt, isMatch } from './excerpt';
import { ThreadRows, shortMoment } from './thread-row';
import { useChatContactsQuery, useChatThreadsQuery, useMessageSearchQuery } from './threads.generated';

const FEW_MESSAGES = 20;
const MOST_MESSAGES = 200;
const MOST_PEOPLE = 5;

/** One search finds chats, people to start one with, and messages. */
export function SearchResults({ search }: { search: string }): ReactElement {
  const [first, setFirst] = useState(FEW_MESSAGES);
  const threadsQuery = useChatThreadsQuery({ variables: { search }, context: BACKGROUND });
  const contactsQuery = useChatContactsQuery({ variables: { search }, context: BACKGROUND });
  const query = useMessageSearchQuery({ variables: { search, first }, context: BACKGROUND });
  useRecovery(threadsQuery);
  useRecovery(contactsQuery);
  useRecovery(query);

  const refetch = useRefetch();
  useStreamEvents(chatStream, (event) => {
    if (event.__typename === 'MessagePosted' && isMatch(event.message, search)) refetch(['messageSearch']);
  });

  const threads = threadsQuery.data?.threads.nodes ?? [];
  const contacts = contactsQuery.data?.contacts.nodes ?? [];
  const strangers = contacts.filter(({ id }) => !threads.some((thread) => thread.counterpart?.id === id));
  const keepSearch = new URLSearchParams({ search });

  return (
    <>
      {threads.length > 0 && <h2>{t('Chats')}</h2>}
      <ThreadRows threads={threads} />
      {strangers.length > 0 && <h2>{t('People')}</h2>}
      <ContactList contacts={strangers.slice(0, MOST_PEOPLE)} />
      <Loaded query={query} keepPrevious>
        {({ messageSearch: { nodes, totalCount } }) => (
          <>
            {totalCount + threads.length + contacts.length === 0 && (
              <Empty icon={<SearchIcon />} title={t('Nothing matches')} />
            )}
            {totalCount > 0 && (
              <h2>{t('{count, plural, one {# message} other {# messages}}', { count: totalCount })}</h2>
            )}
            <ul className="chat-rows" aria-label={t('Messages found')}>
              {nodes
                .filter((message) => !message.removal)
                .map((message) => (
                  <Found
                    key={message.id}
                    message={message}
                    search={search}
                    to={`/chat/${message.threadId}?${keepSearch}&at=${message.seq}`}
                  />
                ))}
            </ul>
            {totalCount > first && first < MOST_MESSAGES && (
              <Button fill variant="minimal" text={t('Show more')} onClick={() => setFirst(MOST_MESSAGES)} />
            )}
            {totalCount > MOST_MESSAGES && first === MOST_MESSAGES && (
              <p className="muted small">
                {t('These are the latest {mostMessages}. Type more to find older ones.', {
                  mostMessages: MOST_MESSAGES,
                })}
              </p>
            )}
          </>
        )}
      </Loaded>
    </>
  );
}

function Found({
  message,
  search,
  to,
}: {
  message: ChatMessageFragment;
  search: string;
  to: string;
}): ReactElement {
  const format = useFormat();
  const thread = useFragment({
    fragment: ThreadSummaryFragmentDoc,
    fragmentName: 'ThreadSummary',
    from: { __typename: 'Thread', id: message.threadId },
  });

  return (
    <li>
      <Link className="chat-row" to={to} state={{ toMessage: true }}>
        <Avatar person={message.sender} />
        <span className="chat-row-title truncate">
          <bdi>{thread.complete ? threadTitle(thread.data) : message.sender.name}</bdi>
        </span>
        <span className="chat-row-time muted">{shortMoment(format, message.sentAt)}</span>
        <span className="chat-row-detail muted small">
          <Excerpt message={message} search={search} />
        </span>
      </Link>
    </li>
  );
}

import { useFragment } from '@apollo/client/react';
import { Button } from '@blueprintjs/core';
import { SearchIcon } from '@blueprintjs/icons';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { BACKGROUND } from '../../../apollo/request-link';
import { Avatar } from '../../../ui/display/avatar';
import { Empty, Loaded } from '../../../ui/feedback/loaded';
import { formatCount, useFormat } from '../../../ui/format';
import { ThreadSummaryFragmentDoc, type ChatMessageFragment } from '../chat.generated';
import { threadTitle } from '../labels';
import { ContactList } from './contact-list';
import { ThreadRows, shortMoment } from './thread-row';
import { useChatContactsQuery, useChatThreadsQuery, useMessageSearchQuery } from './threads.generated';

const FEW_MESSAGES = 20;
const MOST_MESSAGES = 200;
const MOST_PEOPLE = 5;
const CHARACTERS_BEFORE_A_MATCH = 15;

/** One search finds chats, people to start one with, and messages. */
export function SearchResults({ search }: { search: string }): ReactElement {
  const [first, setFirst] = useState(FEW_MESSAGES);
  const threads =
    useChatThreadsQuery({ variables: { search }, context: BACKGROUND }).data?.threads.nodes ?? [];
  const contacts =
    useChatContactsQuery({ variables: { search }, context: BACKGROUND }).data?.contacts.nodes ?? [];
  const query = useMessageSearchQuery({ variables: { search, first }, context: BACKGROUND });

  const strangers = contacts.filter(({ id }) => !threads.some((thread) => thread.counterpart?.id === id));
  const keepSearch = new URLSearchParams({ search });

  return (
    <>
      {threads.length > 0 && <h2>Chats</h2>}
      <ThreadRows threads={threads} />
      {strangers.length > 0 && <h2>People</h2>}
      <ContactList contacts={strangers.slice(0, MOST_PEOPLE)} />
      <Loaded query={query} keepPrevious>
        {({ messageSearch: { nodes, totalCount } }) => (
          <>
            {totalCount + threads.length + contacts.length === 0 && (
              <Empty icon={<SearchIcon />} title="Nothing matches" />
            )}
            {totalCount > 0 && <h2>{formatCount(totalCount, 'message')}</h2>}
            <ul className="chat-rows" aria-label="Messages found">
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
              <Button fill variant="minimal" text="Show more" onClick={() => setFirst(MOST_MESSAGES)} />
            )}
            {totalCount > MOST_MESSAGES && first === MOST_MESSAGES && (
              <p className="muted small">
                These are the latest {MOST_MESSAGES}. Type more to find older ones.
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
      <Link className="chat-row" to={to}>
        <Avatar person={message.sender} />
        <span className="chat-row-title truncate">
          <bdi>{thread.complete ? threadTitle(thread.data) : message.sender.name}</bdi>
        </span>
        <span className="chat-row-time muted">{shortMoment(format, message.sentAt)}</span>
        <span className="chat-row-detail muted small">
          <Excerpt text={message.text} search={search} />
        </span>
      </Link>
    </li>
  );
}

/** The text from shortly before the match, which is marked. One that differs in its accents is not found here. */
function Excerpt({ text, search }: { text: string; search: string }): ReactElement {
  const match = text.toLowerCase().indexOf(search.toLowerCase());
  if (match < 0) return <bdi className="truncate">{text}</bdi>;
  const start = text.lastIndexOf(' ', match - CHARACTERS_BEFORE_A_MATCH) + 1;
  const end = match + search.length;
  return (
    <bdi className="truncate">
      {start > 0 && '…'}
      {text.slice(start, match)}
      <mark>{text.slice(match, end)}</mark>
      {text.slice(end)}
    </bdi>
  );
}

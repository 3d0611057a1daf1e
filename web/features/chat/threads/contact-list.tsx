import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { t } from '../../../language/t';
import { Avatar } from '../../../ui/display/avatar';
import { formatRelative } from '../../../ui/format';
import { useNow } from '../../../ui/hooks/use-now';
import { isOnline } from '../live/presence';
import type { ChatContactsQuery } from './threads.generated';

type Contact = ChatContactsQuery['contacts']['nodes'][number];

export function presenceLabel(person: Contact, now: number): string {
  if (isOnline(person, now)) return t('Online');
  return person.lastActivity
    ? t('Last seen {when}', { when: formatRelative(person.lastActivity, now) })
    : t('Has not signed in yet');
}

/** Each leads to the direct thread with that person. */
export function ContactList({
  contacts,
  onPick,
}: {
  contacts: Contact[];
  onPick?: () => void;
}): ReactElement {
  const now = useNow();
  return (
    <ul className="chat-rows" aria-label={t('People')}>
      {contacts.map((person) => (
        <li key={person.id}>
          <Link className="chat-row" to={`/chat?person=${person.id}`} onClick={onPick}>
            <Avatar person={person} online={isOnline(person, now)} />
            <span className="chat-row-title truncate">
              <bdi>{person.name}</bdi>
            </span>
            <span className="chat-row-detail muted small">{presenceLabel(person, now)}</span>
          </Link>
        </li>
      ))}
    </ul>
  );
}

import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { BACKGROUND } from '../../apollo/request-link';
import { t } from '../../language/t';
import { Avatar } from '../../ui/display/avatar';
import { Section } from '../../ui/layout/page';
import { Item, ItemList } from '../../ui/lists/item-list';
import { useWaitingGuestsQuery } from './waiting-guests.generated';

export function WaitingGuests(): ReactElement | null {
  const guests = useWaitingGuestsQuery({ context: BACKGROUND }).data?.users;
  if (!guests?.totalCount) return null;

  return (
    <Section
      title={t('Waiting to be admitted')}
      actions={<Link to="/people?status=WAITING">{t('See all')}</Link>}
      flush
    >
      <ItemList>
        {guests.nodes.map((guest) => (
          <Item
            key={guest.id}
            start={<Avatar person={guest} />}
            title={guest.name}
            detail={guest.email}
            to={`/people/${guest.id}`}
          />
        ))}
      </ItemList>
    </Section>
  );
}

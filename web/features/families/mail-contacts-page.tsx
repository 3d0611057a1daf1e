import type { ReactElement } from 'react';
import { t } from '../../language/t';
import { PersonLabel } from '../../ui/display/avatar';
import { Empty, Loaded } from '../../ui/feedback/loaded';
import { Page } from '../../ui/layout/page';
import { Pager, usePaging } from '../../ui/lists/paging';
import { Table, type Column } from '../../ui/lists/table';
import { useMailContactsQuery, type MailContactRowFragment } from './mail-contacts-page.generated';

function nextStep({ holder, holderIsStudent }: MailContactRowFragment): string {
  if (!holder) return t('Nobody has this address. Add them as a guardian.');
  if (holderIsStudent) {
    return t('{holder}, a student, signs in with it. Give them another address first.', {
      holder: holder.name,
    });
  }
  return t('{holder} has this address. If that is the parent, link them.', { holder: holder.name });
}

const COLUMNS: Column<MailContactRowFragment>[] = [
  { header: t('Student'), cell: ({ student }) => <PersonLabel person={student} /> },
  {
    header: t('Contact'),
    cell: ({ name, email }) => (
      <>
        <bdi>{name}</bdi>
        <div className="muted small prose">{email}</div>
      </>
    ),
  },
  { header: t('Next step'), cell: nextStep },
];

export function MailContactsPage(): ReactElement {
  const paging = usePaging();
  const query = useMailContactsQuery({ variables: paging.variables });
  return (
    <Page
      title={t('Mail-only contacts')}
      description={t('These addresses get a student’s mail, but cannot sign in as their guardian.')}
      back={{ to: '/people', label: t('People') }}
    >
      <Loaded query={query} keepPrevious>
        {({ mailContacts }) => (
          <>
            <Table
              label={t('Mail-only contacts')}
              rows={mailContacts.nodes}
              rowKey={({ student }) => student.id}
              rowLink={({ student }) => `/people/${student.id}`}
              columns={COLUMNS}
              empty={<Empty title={t('Every guardian’s address is linked to an account')} />}
            />
            <Pager paging={paging} of={mailContacts} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

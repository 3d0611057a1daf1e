import type { ReactElement } from 'react';
import { PersonLabel } from '../../ui/display/avatar';
import { Empty, Loaded } from '../../ui/feedback/loaded';
import { Page } from '../../ui/layout/page';
import { Pager, usePaging } from '../../ui/lists/paging';
import { Table, type Column } from '../../ui/lists/table';
import { useMailContactsQuery, type MailContactRowFragment } from './mail-contacts-page.generated';

function nextStep({ holder, holderIsStudent }: MailContactRowFragment): string {
  if (!holder) return 'Nobody has this address. Add them as a guardian.';
  if (holderIsStudent) return `${holder.name}, a student, signs in with it. Give them another address first.`;
  return `${holder.name} has this address. If that is the parent, link them.`;
}

const COLUMNS: Column<MailContactRowFragment>[] = [
  { header: 'Student', cell: ({ student }) => <PersonLabel person={student} /> },
  {
    header: 'Contact',
    cell: ({ name, email }) => (
      <>
        <bdi>{name}</bdi>
        <div className="muted small prose">{email}</div>
      </>
    ),
  },
  { header: 'Next step', cell: nextStep },
];

export function MailContactsPage(): ReactElement {
  const paging = usePaging();
  const query = useMailContactsQuery({ variables: paging.variables });
  return (
    <Page
      title="Mail-only contacts"
      description="These addresses get a student’s mail, but cannot sign in as their guardian."
      back={{ to: '/people', label: 'People' }}
    >
      <Loaded query={query} keepPrevious>
        {({ mailContacts }) => (
          <>
            <Table
              label="Mail-only contacts"
              rows={mailContacts.nodes}
              rowKey={({ student }) => student.id}
              rowLink={({ student }) => `/people/${student.id}`}
              columns={COLUMNS}
              empty={<Empty title="Every guardian’s address is linked to an account" />}
            />
            <Pager paging={paging} of={mailContacts} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

import { Button } from '@blueprintjs/core';
import { ImportIcon, PlusIcon } from '@blueprintjs/icons';
import { useState, type ReactElement } from 'react';
import { useViewer } from '../../apollo/viewer';
import { PersonLabel } from '../../ui/display/avatar';
import { Empty, Loaded } from '../../ui/feedback/loaded';
import { formatCount, formatRelative, formatZone } from '../../ui/format';
import { LinkButton } from '../../ui/inputs/link-button';
import { Page } from '../../ui/layout/page';
import { FilterBar, SearchFilter, SelectFilter, useUrlFilters } from '../../ui/lists/filters';
import { Pager, usePaging } from '../../ui/lists/paging';
import { Table, type Column } from '../../ui/lists/table';
import { AccountStatus } from './account-tags';
import type { AccountFragment } from './account.generated';
import { AdmitDialog } from './admit-dialog';
import { ROLES, STUDENT_STATUSES, USER_STATUSES, chosen, formatRoles } from './choices';
import { usePeoplePageQuery } from './people-page.generated';
import { AddPersonDialog } from './person-dialogs';

const COLUMNS: Column<AccountFragment>[] = [
  { header: 'Name', cell: (user) => <PersonLabel person={user} detail={user.email ?? 'No email address'} /> },
  { header: 'Roles', cell: (user) => formatRoles(user.roles) },
  { header: 'Status', cell: (user) => <AccountStatus user={user} /> },
  { header: 'Time zone', wideOnly: true, cell: (user) => formatZone(user.timeZone) },
  {
    header: 'Last active',
    wideOnly: true,
    cell: (user) => (user.lastActivity ? formatRelative(user.lastActivity) : '–'),
  },
];

export function PeoplePage(): ReactElement {
  const viewer = useViewer();
  const manages = viewer.can('USERS_MANAGE');
  const filters = useUrlFilters({ search: '', role: '', status: '', studentStatus: '' });
  const { search, role, status, studentStatus } = filters.values;
  const paging = usePaging();
  const query = usePeoplePageQuery({
    variables: {
      search,
      role: chosen(ROLES, role),
      status: chosen(USER_STATUSES, status),
      studentStatus: chosen(STUDENT_STATUSES, studentStatus),
      ...paging.variables,
    },
  });
  const total = (query.data ?? query.previousData)?.users.totalCount;
  const [adding, setAdding] = useState(false);
  const [admitting, setAdmitting] = useState<AccountFragment>();

  const admitColumn: Column<AccountFragment> = {
    header: 'Actions',
    kind: 'actions',
    cell: (user) =>
      user.manageable &&
      user.active &&
      user.roles.includes('GUEST') &&
      !user.formerGuardian && (
        <Button
          size="small"
          text="Admit"
          aria-label={`Admit ${user.name}`}
          onClick={() => setAdmitting(user)}
        />
      ),
  };

  return (
    <Page
      title="People"
      tags={total !== undefined && <span className="muted">{formatCount(total, 'person', 'people')}</span>}
      actions={
        manages && (
          <>
            {viewer.can('SCHOOL_ADMINISTER') && (
              <LinkButton variant="minimal" to="/people/mail-contacts" text="Mail-only contacts" />
            )}
            <LinkButton to="/people/import" icon={<ImportIcon />} text="Import a roster" />
            <Button intent="primary" icon={<PlusIcon />} text="Add person" onClick={() => setAdding(true)} />
          </>
        )
      }
    >
      <FilterBar filters={filters}>
        <SearchFilter label="Search by name or email" {...filters.bind('search')} />
        {manages && <SelectFilter label="Role" all="All roles" options={ROLES} {...filters.bind('role')} />}
        <SelectFilter
          label="Account status"
          all="All accounts"
          options={USER_STATUSES}
          {...filters.bind('status')}
        />
        <SelectFilter
          label="Student status"
          all="Any student status"
          options={STUDENT_STATUSES}
          {...filters.bind('studentStatus')}
        />
      </FilterBar>
      <Loaded query={query} keepPrevious>
        {({ users }) => (
          <>
            <Table
              label="People"
              rows={users.nodes}
              rowKey={(user) => user.id}
              rowLink={(user) => `/people/${user.id}`}
              columns={manages ? [...COLUMNS, admitColumn] : COLUMNS}
              empty={<Empty title={filters.active ? 'Nobody matches' : 'Nobody here yet'} />}
            />
            <Pager paging={paging} of={users} />
          </>
        )}
      </Loaded>
      {adding && <AddPersonDialog onClose={() => setAdding(false)} />}
      {admitting && <AdmitDialog user={admitting} onClose={() => setAdmitting(undefined)} />}
    </Page>
  );
}

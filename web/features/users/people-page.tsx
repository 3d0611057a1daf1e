import { Button } from '@blueprintjs/core';
import { ImportIcon, PlusIcon } from '@blueprintjs/icons';
import { useState, type ReactElement } from 'react';
import { useViewer } from '../../apollo/viewer';
import { t } from '../../language/t';
import { PersonLabel } from '../../ui/display/avatar';
import { Empty, Loaded } from '../../ui/feedback/loaded';
import { formatRelative, formatZone } from '../../ui/format';
import { useAdding } from '../../ui/hooks/use-adding';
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
  {
    header: t('Name'),
    cell: (user) => <PersonLabel person={user} detail={user.email ?? t('No email address')} />,
  },
  { header: t('Roles'), cell: (user) => formatRoles(user.roles) },
  { header: t('Status'), cell: (user) => <AccountStatus user={user} /> },
  { header: t('Time zone'), wideOnly: true, cell: (user) => formatZone(user.timeZone) },
  {
    header: t('Last active'),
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
  const [adding, setAdding] = useAdding();
  const [admitting, setAdmitting] = useState<AccountFragment>();

  const admitColumn: Column<AccountFragment> = {
    header: t('Actions'),
    kind: 'actions',
    cell: (user) =>
      user.manageable &&
      user.active &&
      user.roles.includes('GUEST') &&
      !user.formerGuardian && (
        <Button
          size="small"
          text={t('Admit')}
          aria-label={t('Admit {user}', { user: user.name })}
          onClick={() => setAdmitting(user)}
        />
      ),
  };

  return (
    <Page
      title={t('People')}
      tags={
        total !== undefined && (
          <span className="muted">
            {t('{count, plural, one {# person} other {# people}}', { count: total })}
          </span>
        )
      }
      actions={
        manages && (
          <>
            {viewer.can('SCHOOL_ADMINISTER') && (
              <LinkButton variant="minimal" to="/people/mail-contacts" text={t('Mail-only contacts')} />
            )}
            <LinkButton to="/people/import" icon={<ImportIcon />} text={t('Import a roster')} />
            <Button
              intent="primary"
              icon={<PlusIcon />}
              text={t('Add person')}
              onClick={() => setAdding(true)}
            />
          </>
        )
      }
    >
      <FilterBar filters={filters}>
        <SearchFilter label={t('Search by name or email')} {...filters.bind('search')} />
        {manages && (
          <SelectFilter label={t('Role')} all={t('All roles')} options={ROLES} {...filters.bind('role')} />
        )}
        <SelectFilter
          label={t('Account status')}
          all={t('All accounts')}
          options={USER_STATUSES}
          {...filters.bind('status')}
        />
        <SelectFilter
          label={t('Student status')}
          all={t('Any student status')}
          options={STUDENT_STATUSES}
          {...filters.bind('studentStatus')}
        />
      </FilterBar>
      <Loaded query={query} keepPrevious>
        {({ users }) => (
          <>
            <Table
              label={t('People')}
              rows={users.nodes}
              rowKey={(user) => user.id}
              rowLink={(user) => `/people/${user.id}`}
              columns={manages ? [...COLUMNS, admitColumn] : COLUMNS}
              empty={<Empty title={filters.active ? t('Nobody matches') : t('Nobody here yet')} />}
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

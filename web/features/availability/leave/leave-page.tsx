import { Button } from '@blueprintjs/core';
import { AirplaneIcon } from '@blueprintjs/icons';
import { useState, type ReactElement } from 'react';
import { useViewer } from '../../../apollo/viewer';
import { t } from '../../../language/t';
import { Empty, Loaded } from '../../../ui/feedback/loaded';
import { useFormat } from '../../../ui/format';
import { useAdding } from '../../../ui/hooks/use-adding';
import { SearchSelect } from '../../../ui/inputs/search-select';
import { Page } from '../../../ui/layout/page';
import { FilterBar, SelectFilter, useUrlFilters } from '../../../ui/lists/filters';
import { Pager, usePaging } from '../../../ui/lists/paging';
import { Table } from '../../../ui/lists/table';
import { useTeacherChoices } from '../../../ui/timetable/choices';
import { formatLeaveDates } from '../../../ui/timetable/leave-dates';
import { LeaveActions } from './leave-actions';
import { LeaveDialog } from './leave-dialog';
import { LeaveStatusTag } from './leave-status';
import { useLeavesQuery, type LeaveRowFragment } from './leave.generated';

const VIEWS = [
  { value: 'all', label: t('All, latest first') },
  { value: 'waiting', label: t('Waiting for a decision') },
  { value: 'coming', label: t('Approved and not over') },
];

function meetingsOf({ status, upcomingMeetingCount }: LeaveRowFragment): string {
  if (status === 'REQUESTED') {
    return t('{count, plural, one {# meeting} other {# meetings}} affected', { count: upcomingMeetingCount });
  }
  if (status !== 'APPROVED') return '';
  return upcomingMeetingCount > 0
    ? t('{upcomingMeetingCount} to cover', { upcomingMeetingCount })
    : t('None to cover');
}

function LeaveTable({
  leaves,
  empty,
}: {
  leaves: readonly LeaveRowFragment[];
  empty: ReactElement;
}): ReactElement {
  const format = useFormat();
  return (
    <Table
      label={t('Leave')}
      rows={leaves}
      rowKey={(leave) => leave.id}
      columns={[
        { header: t('Teacher'), cell: (leave) => leave.teacher.name },
        { header: t('When'), cell: (leave) => formatLeaveDates(leave, format) },
        {
          header: t('Reason'),
          cell: ({ reason, note }) => (
            <>
              {reason?.text}
              {note && <div className="muted small prose">{note}</div>}
            </>
          ),
        },
        {
          header: t('Status'),
          cell: ({ status, decisionNote }) => (
            <>
              <LeaveStatusTag status={status} />
              {decisionNote && <div className="muted small prose">{decisionNote}</div>}
            </>
          ),
        },
        { header: t('Meetings'), cell: meetingsOf },
        { header: t('Actions'), kind: 'actions', cell: (leave) => <LeaveActions leave={leave} /> },
      ]}
      empty={empty}
    />
  );
}

export function LeavePage(): ReactElement {
  const viewer = useViewer();
  const decides = viewer.can('LEAVE_DECIDE');
  const filters = useUrlFilters({ show: 'all', teacher: '' });
  const paging = usePaging();
  const teachers = useTeacherChoices();
  const [adding, setAdding] = useAdding();
  const [openedAt] = useState(() => new Date().toISOString());

  const { show, teacher } = filters.values;
  const view =
    show === 'waiting' || show === 'coming'
      ? ({ waiting: { status: 'REQUESTED' }, coming: { status: 'APPROVED', from: openedAt } } as const)[show]
      : { latestFirst: true };
  const query = useLeavesQuery({ variables: { ...view, teacherId: teacher || null, ...paging.variables } });
  const add = viewer.can('AVAILABILITY_MANAGE') && (
    <Button
      intent="primary"
      text={decides ? t('Enter leave') : t('Ask for leave')}
      onClick={() => setAdding(true)}
    />
  );
  const empty = (
    <Empty icon={<AirplaneIcon />} title={filters.active ? t('Nothing matches') : t('No leave yet')}>
      {t('Nobody can book a teacher during approved leave, and their meetings are listed for cover.')}
    </Empty>
  );

  return (
    <Page title={t('Leave')} actions={add}>
      <FilterBar filters={filters}>
        <SelectFilter label={t('Show')} options={VIEWS} {...filters.bind('show')} />
        {viewer.can('STAFF_LIST') && (
          <SearchSelect
            label={t('Teacher')}
            placeholder={t('All teachers')}
            options={teachers}
            {...filters.bind('teacher')}
          />
        )}
      </FilterBar>
      <Loaded query={query} keepPrevious>
        {({ leaves }) => (
          <>
            <LeaveTable leaves={leaves.nodes} empty={empty} />
            <Pager paging={paging} of={leaves} />
          </>
        )}
      </Loaded>
      {adding && <LeaveDialog teacherId={decides ? undefined : viewer.id} onClose={() => setAdding(false)} />}
    </Page>
  );
}

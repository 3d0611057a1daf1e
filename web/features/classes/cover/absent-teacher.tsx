import { CalendarIcon, PersonIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { rich } from '../../../language/rich';
import { t } from '../../../language/t';
import { Empty, Loaded } from '../../../ui/feedback/loaded';
import { SearchSelect } from '../../../ui/inputs/search-select';
import { Section } from '../../../ui/layout/page';
import { FilterBar, useUrlFilters } from '../../../ui/lists/filters';
import { Pager, usePaging } from '../../../ui/lists/paging';
import type { Column } from '../../../ui/lists/table';
import { useTeacherChoices } from '../../../ui/timetable/choices';
import { MeetingActions } from '../meeting/actions';
import type { MeetingDetailsFragment } from '../meeting/meeting.generated';
import { useAbsentTeacherMeetingsQuery } from './cover.generated';
import { MeetingTable } from './meeting-table';

const ROWS = 20;

const ACTIONS: Column<MeetingDetailsFragment> = {
  header: t('Actions'),
  kind: 'actions',
  cell: (meeting) =>
    meeting.canManage ? (
      <div className="row-buttons">
        <MeetingActions meeting={meeting} only={['cover', 'reschedule', 'cancel']} />
      </div>
    ) : (
      <span className="muted">{t('Not your batch')}</span>
    ),
};

function NextMeetings({ teacherId }: { teacherId: string }): ReactElement {
  const paging = usePaging(ROWS);
  const query = useAbsentTeacherMeetingsQuery({ variables: { teacherId, ...paging.variables } });
  return (
    <Loaded query={query}>
      {({ upcomingMeetings }) => (
        <>
          <MeetingTable
            label={t('Their next meetings')}
            meetings={upcomingMeetings.nodes}
            columns={[ACTIONS]}
            empty={<Empty icon={<CalendarIcon />} title={t('They have no meetings coming up')} />}
          />
          <Pager paging={paging} of={upcomingMeetings} />
        </>
      )}
    </Loaded>
  );
}

/** One teacher's next meetings, to work through when they call in sick. */
export function AbsentTeacher(): ReactElement {
  // Not `teacher`, which is a filter of the other tabs.
  const filters = useUrlFilters({ away: '' });
  const teachers = useTeacherChoices();
  return (
    <>
      <FilterBar>
        <SearchSelect label={t('Who is away?')} options={teachers} {...filters.bind('away')} />
      </FilterBar>
      {filters.active ? (
        <NextMeetings teacherId={filters.values.away} />
      ) : (
        <Section>
          <Empty icon={<PersonIcon />} title={t('Choose the teacher who is away')}>
            {rich(
              'Then give each of their next meetings to someone who is free, move it or cancel it. To settle several days at once, <link>enter their leave</link>.',
              { link: (words) => <Link to="/leave">{words}</Link> },
            )}
          </Empty>
        </Section>
      )}
    </>
  );
}

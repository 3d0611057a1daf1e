import { TickCircleIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { t } from '../../../language/t';
import { Empty, Loaded } from '../../../ui/feedback/loaded';
import { LinkButton } from '../../../ui/inputs/link-button';
import { Pager, usePaging } from '../../../ui/lists/paging';
import { MeetingFilters, useMeetingFilters } from '../meeting-filters';
import { MeetingActions } from '../meeting/actions';
import { useUncoveredMeetingsQuery } from './cover.generated';
import { MeetingTable } from './meeting-table';

export function UncoveredMeetings(): ReactElement {
  const filters = useMeetingFilters();
  const paging = usePaging();
  const query = useUncoveredMeetingsQuery({ variables: { filter: filters.filter, ...paging.variables } });

  return (
    <>
      {filters.fold.button}
      <MeetingFilters filters={filters} meetings={query.data?.meetingsNeedingCover.nodes} />
      <Loaded query={query} keepPrevious>
        {({ meetingsNeedingCover }) => (
          <>
            <MeetingTable
              label={t('Meetings that need cover')}
              meetings={meetingsNeedingCover.nodes}
              columns={[
                {
                  header: t('Actions'),
                  kind: 'actions',
                  cell: (meeting) => (
                    <div className="row-buttons">
                      <MeetingActions meeting={meeting} only={['cover', 'cancel']} />
                      {meeting.class && (
                        <LinkButton
                          size="small"
                          to={`/classes/${meeting.class.id}/edit`}
                          text={t('Hand over class')}
                        />
                      )}
                    </div>
                  ),
                },
              ]}
              empty={
                <Empty
                  icon={<TickCircleIcon />}
                  title={filters.active ? t('Nothing matches') : t('Every meeting has a teacher')}
                >
                  {t(
                    'Upcoming meetings are listed here when their teacher is on leave, or no longer teaches.',
                  )}
                </Empty>
              }
            />
            <Pager paging={paging} of={meetingsNeedingCover} />
          </>
        )}
      </Loaded>
    </>
  );
}

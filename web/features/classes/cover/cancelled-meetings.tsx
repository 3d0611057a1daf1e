import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Empty, Loaded } from '../../../ui/feedback/loaded';
import { useFormat } from '../../../ui/format';
import { SelectFilter, useUrlFilters } from '../../../ui/lists/filters';
import { Pager, usePaging } from '../../../ui/lists/paging';
import { MeetingStatusTag } from '../../../ui/timetable/meeting-item';
import { MeetingFilters, useMeetingFilters } from '../meeting-filters';
import { MeetingActions } from '../meeting/actions';
import type { MeetingDetailsFragment } from '../meeting/meeting.generated';
import { reasonLabel } from '../meeting/reason-fields';
import { useCancelledMeetingsQuery } from './cover.generated';
import { MeetingTable } from './meeting-table';

const MAKE_UP_CHOICES = [
  { value: 'no', label: 'Not made up' },
  { value: 'yes', label: 'Made up' },
];

export function CancelledMeetings(): ReactElement {
  const format = useFormat();
  const filters = useMeetingFilters();
  const makeUps = useUrlFilters({ madeUp: '' });
  const paging = usePaging();
  const madeUp = makeUps.values.madeUp ? makeUps.values.madeUp === 'yes' : null;
  const query = useCancelledMeetingsQuery({
    variables: { filter: filters.filter, madeUp, ...paging.variables },
  });

  return (
    <>
      {filters.fold.button}
      <MeetingFilters filters={filters} meetings={query.data?.cancelledMeetings.nodes}>
        <SelectFilter
          label="Make-up"
          all="Made up or not"
          options={MAKE_UP_CHOICES}
          {...makeUps.bind('madeUp')}
        />
      </MeetingFilters>
      <Loaded query={query} keepPrevious>
        {({ cancelledMeetings }) => (
          <>
            <MeetingTable
              label="Cancelled and missed meetings"
              meetings={cancelledMeetings.nodes}
              columns={[
                { header: 'Why', cell: (meeting) => <Why meeting={meeting} /> },
                {
                  header: 'Make-up',
                  kind: 'actions',
                  cell: (meeting) =>
                    meeting.makeUp ? (
                      <Link to={`/meetings/${meeting.makeUp.id}`}>
                        Made up {format.date(meeting.makeUp.start)}
                      </Link>
                    ) : (
                      <div className="row-buttons">
                        <MeetingActions meeting={meeting} only={['makeUp', 'restore']} />
                      </div>
                    ),
                },
              ]}
              empty={
                <Empty
                  title={filters.active || makeUps.active ? 'Nothing matches' : 'Nothing has been cancelled'}
                />
              }
            />
            <Pager paging={paging} of={cancelledMeetings} />
          </>
        )}
      </Loaded>
    </>
  );
}

function Why({ meeting: { status, reason, note } }: { meeting: MeetingDetailsFragment }): ReactElement {
  return (
    <div>
      {status !== 'CANCELLED' && <MeetingStatusTag status={status} />}
      {reason && <div>{reasonLabel(reason)}</div>}
      {note && <div className="muted small cancellation-note">{note}</div>}
    </div>
  );
}

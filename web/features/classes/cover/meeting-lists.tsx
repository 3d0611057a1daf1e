import { TickCircleIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { SelectFilter, useUrlFilters } from '../../../ui/filters';
import { useFormat, type Format } from '../../../ui/format';
import { LinkButton } from '../../../ui/link-button';
import { Empty, Loaded } from '../../../ui/loaded';
import { Pager, usePaging } from '../../../ui/paging';
import { Table, type Column } from '../../../ui/table';
import { MeetingStatusTag } from '../../../ui/timetable/meeting-item';
import { MeetingFilters, useMeetingFilters } from '../meeting-filters';
import { MeetingActions } from '../meeting/actions';
import type { MeetingDetailsFragment } from '../meeting/meeting.generated';
import { reasonLabel } from '../meeting/reason-fields';
import { useCancelledMeetingsQuery, useUncoveredMeetingsQuery } from './cover.generated';
import './meeting-lists.css';

const MAKE_UP_CHOICES = [
  { value: 'no', label: 'Not made up' },
  { value: 'yes', label: 'Made up' },
];

const ROWS = {
  rowKey: (meeting: { id: string }) => meeting.id,
  rowLink: (meeting: { id: string }) => `/meetings/${meeting.id}`,
};

function meetingColumns(format: Format): Column<MeetingDetailsFragment>[] {
  return [
    { header: 'Class', cell: (meeting) => meeting.name },
    { header: 'When', cell: ({ start }) => <span className="nowrap">{format.dateTime(start)}</span> },
    { header: 'Batch', cell: (meeting) => meeting.batch.name },
    { header: 'Teacher', cell: (meeting) => meeting.teacher.name },
  ];
}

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
            <Table
              label="Cancelled and missed meetings"
              rows={cancelledMeetings.nodes}
              {...ROWS}
              columns={[
                ...meetingColumns(format),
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
      {status !== 'CANCELLED' && <MeetingStatusTag status={status} />} {reason && reasonLabel(reason)}
      {note && <div className="muted small cancellation-note">{note}</div>}
    </div>
  );
}

export function UncoveredMeetings(): ReactElement {
  const format = useFormat();
  const filters = useMeetingFilters();
  const paging = usePaging();
  const query = useUncoveredMeetingsQuery({ variables: { filter: filters.filter, ...paging.variables } });

  return (
    <>
      <MeetingFilters filters={filters} meetings={query.data?.meetingsNeedingCover.nodes} />
      <Loaded query={query} keepPrevious>
        {({ meetingsNeedingCover }) => (
          <>
            <Table
              label="Meetings that need cover"
              rows={meetingsNeedingCover.nodes}
              {...ROWS}
              columns={[
                ...meetingColumns(format),
                {
                  header: 'Actions',
                  kind: 'actions',
                  cell: (meeting) => (
                    <div className="row-buttons">
                      <MeetingActions meeting={meeting} only={['cover', 'cancel']} />
                      {meeting.class && (
                        <LinkButton
                          size="small"
                          to={`/classes/${meeting.class.id}/edit`}
                          text="Hand over class"
                        />
                      )}
                    </div>
                  ),
                },
              ]}
              empty={
                <Empty
                  icon={<TickCircleIcon />}
                  title={filters.active ? 'Nothing matches' : 'Every meeting has a teacher'}
                >
                  When a teacher leaves, their upcoming meetings are listed here. For one absence, open the
                  meeting in the calendar and choose Find cover.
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

import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { t } from '../../../language/t';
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
  { value: 'no', label: t('Not made up') },
  { value: 'yes', label: t('Made up') },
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
          label={t('Make-up')}
          all={t('Made up or not')}
          options={MAKE_UP_CHOICES}
          {...makeUps.bind('madeUp')}
        />
      </MeetingFilters>
      <Loaded query={query} keepPrevious>
        {({ cancelledMeetings }) => (
          <>
            <MeetingTable
              label={t('Cancelled and missed meetings')}
              meetings={cancelledMeetings.nodes}
              columns={[
                { header: t('Why'), cell: (meeting) => <Why meeting={meeting} /> },
                {
                  header: t('Make-up'),
                  kind: 'actions',
                  cell: (meeting) =>
                    meeting.makeUp ? (
                      <Link to={`/meetings/${meeting.makeUp.id}`}>
                        {t('Made up {date}', { date: format.date(meeting.makeUp.start) })}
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
                  title={
                    filters.active || makeUps.active ? t('Nothing matches') : t('Nothing has been cancelled')
                  }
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

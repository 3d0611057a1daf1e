import { PeopleIcon } from '@blueprintjs/icons';
import { useState, type ReactElement } from 'react';
import { t } from '../../../../language/t';
import { Empty, Failed, Skeleton } from '../../../../ui/feedback/loaded';
import { addDays, useFormat } from '../../../../ui/format';
import { instantOf } from '../../local-time';
import type { useMeetingFilters } from '../../meeting-filters';
import type { MeetingDetailsFragment } from '../../meeting/meeting.generated';
import { useCalendarMeetings } from '../use-calendar-meetings';
import { columnsOf, type TeacherColumn } from './columns';
import { HandOverDialog } from './hand-over-dialog';
import { TeacherGrid } from './teacher-grid';
import { useTeacherTimesQuery } from './teacher-times.generated';
import type { HandOver } from './use-hand-over';

interface TeacherDayProps {
  day: string;
  filters: ReturnType<typeof useMeetingFilters>;
  /** The day's meetings that pass the filters. */
  matching: readonly MeetingDetailsFragment[] | undefined;
  onOpen: (meeting: MeetingDetailsFragment) => void;
  /** Missing for a viewer who may not book. */
  onBook?: (start: Date, end: Date, teacherId: string) => void;
}

/** A day with a column for each teacher. Filters dim meetings and do not hide them, or busy time would look free. */
export function TeacherDay({ day, filters, matching, onOpen, onBook }: TeacherDayProps): ReactElement {
  const { timeZone } = useFormat();
  const whole = {
    start: instantOf(day, '00:00', timeZone),
    end: instantOf(addDays(day, 1), '00:00', timeZone),
  };
  const times = useTeacherTimesQuery({ variables: { from: whole.start, to: whole.end } });
  const all = useCalendarMeetings('day', day, filters.active ? {} : filters.filter).query;
  const [offer, setOffer] = useState<HandOver>();

  if (times.error ?? all.error) return <Failed query={times.error ? times : all} />;
  if (!times.data || !all.data) return <Skeleton />;

  const matchingIds = new Set(matching?.map(({ id }) => id));
  const matches = ({ id }: MeetingDetailsFragment): boolean => !filters.active || matchingIds.has(id);
  const comesFirst = ({ teacher, meetings }: TeacherColumn): boolean =>
    filters.active && (teacher.id === filters.values.teacher || meetings.some(matches));
  const columns = columnsOf(whole, times.data, all.data.meetings).sort(
    (one, other) => Number(comesFirst(other)) - Number(comesFirst(one)),
  );
  if (columns.length === 0) {
    return <Empty icon={<PeopleIcon />} title={t('The school has no teachers yet')} />;
  }

  return (
    <>
      <TeacherGrid
        key={day}
        day={whole}
        columns={columns}
        matches={matches}
        onOpen={onOpen}
        onOffer={setOffer}
        onBook={onBook}
      />
      {offer && <HandOverDialog {...offer} onClose={() => setOffer(undefined)} />}
    </>
  );
}

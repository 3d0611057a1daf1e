import type { MeetingRow } from '../tables';
import { earlierOf, mondayOf } from './days';
import { pairWeek } from './pairing';
import { teacherOn } from './periods';
import { placedAt, slotDayOf, weekOccurrences, type Series } from './series';

/**
 * A cancelled meeting with the time and the teacher that its class's periods give it today, which edits made since
 * its cancellation may have changed. Answers nothing for an upcoming one for which the class no longer has a place.
 */
export function reinstated(
  series: Series,
  meeting: MeetingRow,
  meetings: readonly MeetingRow[],
  now: string,
): MeetingRow | undefined {
  const isUpcoming = meeting.startsAt > now;
  const inPlace = meeting.substitute ? meeting : { ...meeting, teacherId: teacherOn(series, meeting.day) };
  if (meeting.slotDay === null) return inPlace;
  if (meeting.changedAlone) {
    const isCutOff = earlierOf(meeting.slotDay, meeting.day) > series.untilDate;
    return isCutOff && isUpcoming ? undefined : inPlace;
  }

  const monday = mondayOf(meeting.slotDay);
  const others = meetings.filter(
    (other) => other.id !== meeting.id && other.slotDay !== null && mondayOf(slotDayOf(other)) === monday,
  );
  const pairs = pairWeek([...others, meeting], weekOccurrences(series, monday), {
    givesWay: ({ status }) => status === 'CANCELLED',
  });

  const occurrence = pairs.get(meeting);
  if (!occurrence) return isUpcoming ? undefined : inPlace;
  return isUpcoming && occurrence.startsAt <= now ? inPlace : placedAt(series, meeting, occurrence);
}

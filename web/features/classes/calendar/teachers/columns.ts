import type { MeetingDetailsFragment } from '../../meeting/meeting.generated';
import type { TimeSpan } from './day-scale';
import type { TeacherTimesQuery } from './teacher-times.generated';

export interface TeacherColumn {
  teacher: { id: string; name: string };
  /** False for someone who no longer teaches, and has a column only for the meetings that they still hold. */
  bookable: boolean;
  /** Missing where they have stated none. */
  hours: readonly TimeSpan[] | undefined;
  leave: readonly TimeSpan[];
  meetings: readonly MeetingDetailsFragment[];
}

/** By name, with former teachers last. A cancelled meeting takes up no time, and is left out. */
export function columnsOf(
  day: TimeSpan,
  { teachers, statedHours, leaves }: TeacherTimesQuery,
  allMeetings: readonly MeetingDetailsFragment[],
): TeacherColumn[] {
  const meetings = allMeetings.filter(
    ({ status, start, end }) => status !== 'CANCELLED' && start < day.end && end > day.start,
  );
  const activeIds = new Set(teachers.map(({ id }) => id));
  const everyone = new Map(
    [...teachers, ...meetings.map(({ teacher }) => teacher)].map((one) => [one.id, one]),
  );

  return [...everyone.values()].map((teacher) => {
    const isTheirs = (record: { teacher: { id: string } }): boolean => record.teacher.id === teacher.id;
    return {
      teacher,
      bookable: activeIds.has(teacher.id),
      hours: statedHours.find(isTheirs)?.spans,
      leave: leaves.nodes.filter(isTheirs),
      meetings: meetings.filter(isTheirs),
    };
  });
}

import { latest, type Change } from '../../../api/features/classes/changes/change';
import { byStart, type Span } from '../../../api/features/classes/schedule/occurrences';
import type { MeetingRow } from '../../../api/features/classes/tables';
import { addDays } from '../../../api/platform/time';
import { WEEKDAYS } from '../../../api/platform/wall-clock';

export const weekdayOf = (day: string) => WEEKDAYS[(new Date(day).getUTCDay() + 6) % 7]!;
export const weekOf = (day: string) => addDays(day, -WEEKDAYS.indexOf(weekdayOf(day)));

export const spans = (meetings: Span[]) => meetings.map(({ startsAt, endsAt }) => [startsAt, endsAt]);

/** What the table would hold after some changes, by start. */
export function applied(meetings: MeetingRow[], changes: Change[]) {
  const changedIds = new Set(changes.map((change) => latest(change).id));
  const others = meetings.filter((meeting) => !changedIds.has(meeting.id));
  return [...others, ...changes.flatMap(({ after }) => after ?? [])].sort(byStart);
}

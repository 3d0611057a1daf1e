import { t } from '../../language/t';
import { formatIn, type Format } from '../format';
import { formatDays } from './words';

/** Whole days are the teacher's own days. Anything else is in the viewer's zone, as other times are. */
export function formatLeaveDates(
  leave: { start: string; end: string; timeZone: string },
  viewer: Format,
): string {
  const { start, end } = leave;
  const theirs = formatIn(leave.timeZone);
  const beginsDay = (instant: string): boolean =>
    theirs.isoDay(instant) !== theirs.isoDay(Date.parse(instant) - 1);
  if (beginsDay(start) && beginsDay(end)) {
    return formatDays(theirs.isoDay(start), theirs.isoDay(Date.parse(end) - 1));
  }
  if (viewer.isoDay(start) === viewer.isoDay(end)) return viewer.range(start, end);
  return t('{first} to {last}', { first: viewer.dateTime(start), last: viewer.dateTime(end) });
}

import { showDay } from '../../../platform/time';
import type { ReportQuery } from '../shapes';

/** `prefix-dd-mm-yyyy.ext`. The prefix holds the period, year first so that a folder of exports sorts by it. */
export function exportFileName(
  query: ReportQuery & { table: string; format: string },
  today: string,
): string {
  return `${query.table}-${periodName(query)}-exported-${showDay(today)}.${query.format}`;
}

function periodName({ from, until, year, month, week }: ReportQuery): string {
  const twoDigits = (number: number): string => String(number).padStart(2, '0');
  if (month) return `${year}-${twoDigits(month)}`;
  if (week) return `${year}-W${twoDigits(week)}`;
  return `${from}-to-${until}`;
}

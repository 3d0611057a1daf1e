import { DAY, MINUTE, shift } from '../../platform/time';
import type { AttendanceInput, Submission } from './inputs';
import type { SummaryFlag } from './shapes';

const TOLERATED_MINUTES = 10;
const TOLERATED_SHARE = 0.25;

export function someoneCame(attendance: AttendanceInput): boolean {
  return attendance.some(({ presence }) => presence === 'PRESENT' || presence === 'LATE');
}

/** Computed once, on submitting, since neither the summary nor its meeting can change after that. */
export function flagsOf(
  { minutes, attendance }: Submission,
  { startsAt, endsAt }: { startsAt: string; endsAt: string },
  submittedAt: string,
): SummaryFlag[] {
  const scheduled = (Date.parse(endsAt) - Date.parse(startsAt)) / MINUTE;
  const tolerated = Math.max(TOLERATED_MINUTES, scheduled * TOLERATED_SHARE);

  const flags: SummaryFlag[] = [];
  if (Math.abs(minutes - scheduled) >= tolerated) flags.push('MINUTES_DIFFER');
  if (!someoneCame(attendance)) flags.push('NOBODY_PRESENT');
  if (submittedAt >= shift(endsAt, DAY)) flags.push('SUBMITTED_LATE');
  return flags;
}

import type { SummaryFlag } from '../../apollo/schema.generated';
import { t } from '../../language/t';
import type { FullSummaryFragment } from './summary.generated';

export function scheduledMinutes({ start, end }: { start: string; end: string }): number {
  return Math.round((Date.parse(end) - Date.parse(start)) / 60_000);
}

export function countAttended({ attendance }: FullSummaryFragment): number {
  return attendance.filter(({ presence }) => presence === 'PRESENT' || presence === 'LATE').length;
}

/** A few words for a row, and a sentence for the summary itself. */
export function describeFlag(
  summary: FullSummaryFragment,
  flag: SummaryFlag,
): { label: string; sentence: string } {
  const scheduled = scheduledMinutes(summary.meeting);
  switch (flag) {
    case 'MINUTES_DIFFER':
      return {
        label: t('{minutes} of {scheduled} min', { minutes: summary.minutes, scheduled }),
        sentence: t('{minutes} minutes were taught, and {scheduled} were scheduled.', {
          minutes: summary.minutes,
          scheduled,
        }),
      };
    case 'NOBODY_PRESENT':
      return { label: t('Nobody present'), sentence: t('No student was present.') };
    case 'SUBMITTED_LATE':
      return { label: t('Submitted late'), sentence: describeLateness(summary) };
  }
}

function describeLateness({ dueAt, submittedAt }: FullSummaryFragment): string {
  const minutes = Math.trunc((Date.parse(submittedAt ?? dueAt) - Date.parse(dueAt)) / 60_000);
  if (minutes <= 0) return t('It came in late: just after it was due.');
  if (minutes < 60) {
    return t('It came in late: {count, plural, one {# minute} other {# minutes}} after it was due.', {
      count: minutes,
    });
  }
  const hours = minutes / 60;
  if (hours < 24) {
    return t('It came in late: {count, plural, one {# hour} other {# hours}} after it was due.', {
      count: Math.round(hours),
    });
  }
  return t('It came in late: {count, plural, one {# day} other {# days}} after it was due.', {
    count: Math.round(hours / 24),
  });
}

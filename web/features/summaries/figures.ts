import type { SummaryFlag } from '../../apollo/schema.generated';
import { t } from '../../language/t';
import { formatRelative } from '../../ui/format';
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
        label: `${summary.minutes} of ${scheduled} min`,
        sentence: t('{minutes} minutes were taught, and {scheduled} were scheduled.', {
          minutes: summary.minutes,
          scheduled,
        }),
      };
    case 'NOBODY_PRESENT':
      return { label: t('Nobody present'), sentence: t('No student was present.') };
    case 'SUBMITTED_LATE': {
      const due = formatRelative(summary.dueAt, Date.parse(summary.submittedAt ?? summary.dueAt));
      return {
        label: t('Submitted late'),
        sentence: t('It came in late: {replace} it was due.', {
          replace: due.replace(/ago$/, 'after').replace('just now', 'just after'),
        }),
      };
    }
  }
}

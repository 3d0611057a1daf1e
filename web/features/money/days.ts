import { useMemo } from 'react';
import { useViewer } from '../../apollo/viewer';
import { writingLocale } from '../../language/formats';
import { addDays, formatIn } from '../../ui/format';

const MONTH = new Intl.DateTimeFormat(writingLocale, { month: 'long', year: 'numeric', timeZone: 'UTC' });

/** Money counts days in the school's zone. */
export function useSchoolToday(): string {
  const { timeZone } = useViewer().school;
  return useMemo(() => formatIn(timeZone), [timeZone]).isoDay();
}

export function firstOfMonth(day: string): string {
  return `${day.slice(0, 7)}-01`;
}

export function endOfMonthBefore(day: string): string {
  return addDays(firstOfMonth(day), -1);
}

/** 2027-01 as January 2027. */
export function formatMonth(month: string): string {
  return MONTH.format(new Date(`${month}-01`));
}

/** Anyone can type a URL, so its text may be no day. */
export function dayOr(text: string, otherwise: string): string {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) ? text : otherwise;
}

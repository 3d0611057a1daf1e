import type { BatchCategory, Platform, Weekday } from '../../apollo/schema.generated';
import { FIRST_DAY_OF_WEEK, formatClock, weekdayName } from '../../language/formats';
import { t } from '../../language/t';
import { formatDay } from '../format';
import type { Choice } from '../inputs/choice';

export const WEEKDAYS: readonly Weekday[] = [
  'MONDAY',
  'TUESDAY',
  'WEDNESDAY',
  'THURSDAY',
  'FRIDAY',
  'SATURDAY',
  'SUNDAY',
];

/** In the order in which they are shown: from the locale's first day. */
export const SHOWN_WEEKDAYS = [
  ...WEEKDAYS.slice(FIRST_DAY_OF_WEEK - 1),
  ...WEEKDAYS.slice(0, FIRST_DAY_OF_WEEK - 1),
];

export function formatWeekday(weekday: Weekday, width?: 'long' | 'short'): string {
  return weekdayName(WEEKDAYS.indexOf(weekday) + 1, width);
}

export const PLATFORMS: Record<Platform, string> = {
  ZOOM: t('Zoom'),
  GOOGLE_MEET: t('Google Meet'),
  MICROSOFT_TEAMS: t('Microsoft Teams'),
  OTHER: t('Other'),
};

export const CATEGORIES: Record<BatchCategory, string> = {
  GROUP: t('Group'),
  ONE_TO_ONE: t('One-to-one'),
  TRIAL: t('Trial'),
};

export function choicesOf(labels: Record<string, string>): Choice[] {
  return Object.entries(labels).map(([value, label]) => ({ value, label }));
}

/** Mon 17:00, Thu 18:30 */
export function formatSlots(
  slots: readonly { weekday: Weekday; time: string }[],
  clock = formatClock,
): string {
  const place = ({ weekday, time }: (typeof slots)[number]): string =>
    `${SHOWN_WEEKDAYS.indexOf(weekday)} ${time}`;
  return [...slots]
    .sort((one, other) => place(one).localeCompare(place(other)))
    .map(({ weekday, time }) => `${formatWeekday(weekday, 'short')} ${clock(time)}`)
    .join(', ');
}

/** 04-01-2027 to 25-01-2027, or From 04-01-2027 */
export function formatDays(first: string, last?: string | null, day = formatDay): string {
  if (!last) return t('From {date}', { date: day(first) });
  return first === last ? day(first) : t('{first} to {last}', { first: day(first), last: day(last) });
}

import { Temporal } from 'temporal-polyfill';
import { showDay } from '../../platform/time';
import { WEEKDAYS } from '../../platform/wall-clock';

/** As the product shows an instant, with its weekday: Tue 12-01-2027 17:00. */
export function showInstant(instant: string, timeZone: string): string {
  const local = Temporal.Instant.from(instant).toZonedDateTimeISO(timeZone);
  const weekday = WEEKDAYS[local.dayOfWeek - 1] ?? '';
  const day = showDay(local.toPlainDate().toString());
  const time = local.toPlainTime().toString({ smallestUnit: 'minute' });
  return `${weekday.charAt(0)}${weekday.slice(1, 3).toLowerCase()} ${day} ${time}`;
}

import { formatClock } from '../../language/formats';
import { t } from '../../language/t';
import { plainDigits } from '../search-text';

/** What typed text means, or else what to tell the person who typed it. */
export type Reading<Value> = { value: Value } | { problem: string };

/** How one kind of value is typed and shown. */
export interface Spelling<Value> {
  read: (text: string) => Reading<Value>;
  show: (value: Value) => string;
}

/** Lower case, digits 0 to 9, single spaces, and none of the direction marks that pasted text may carry. */
export function tidyTyped(text: string): string {
  return plainDigits(text)
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();
}

const NAMED_TIMES = new Map([
  ['noon', '12:00'],
  ['midday', '12:00'],
  ['midnight', '00:00'],
]);
const MORNING = / ?(a\.? ?m\.?|a|ص)$/;
const AFTERNOON = / ?(p\.? ?m\.?|p|م)$/;
const HOUR_AND_MINUTE = /^(\d{1,2})(?:h|(?: ?[:.,h] ?| )?(\d\d)(?::00)?)?$/;

function readTime(typed: string): Reading<string> {
  const tidy = tidyTyped(typed);
  const text = NAMED_TIMES.get(tidy) ?? tidy;
  const [morning, afternoon] = [MORNING.test(text), AFTERNOON.test(text)];
  const problem = t('Enter a time, such as 17:30.');

  const parts = HOUR_AND_MINUTE.exec(text.replace(morning ? MORNING : AFTERNOON, ''));
  if (!parts) return { problem };
  const [hour, minute] = [Number(parts[1]), parts[2] ?? '00'];
  const contradicts = (morning && hour > 12) || (afternoon && hour === 0);
  if (hour > 23 || Number(minute) > 59 || contradicts) return { problem };

  const hourOfDay = morning || afternoon ? (hour % 12) + (afternoon ? 12 : 0) : hour;
  return { value: `${String(hourOfDay).padStart(2, '0')}:${minute}` };
}

/** Takes 17:30, 17.30, 17h30, 1730, 17, 5:30 pm and noon, and holds 17:30. It cannot be empty. */
export const TIME: Spelling<string> = { read: readTime, show: formatClock };

function readWholeNumber(typed: string): Reading<number | null> {
  const text = tidyTyped(typed);
  if (text === '') return { value: null };
  return /^\d{1,9}$/.test(text) ? { value: Number(text) } : { problem: t('Enter a whole number.') };
}

export const WHOLE_NUMBER: Spelling<number | null> = {
  read: readWholeNumber,
  show: (number) => String(number ?? ''),
};

const MINUTES_UNIT = / ?(m|mins?|minutes?)$/;
const HOURS_UNIT = '(?:h|hrs?|hours?)';
const HOURS_AND_MINUTES = new RegExp(`^(\\d{1,3})(?::([0-5]\\d)| ?${HOURS_UNIT} ?([0-5]?\\d))$`);
const HOURS = new RegExp(`^(\\d{1,3}(?:[.,]\\d{1,2})?) ?${HOURS_UNIT}$`);

function readMinutes(typed: string): Reading<number | null> {
  const text = tidyTyped(typed);
  if (text === '') return { value: null };
  const bare = text.replace(MINUTES_UNIT, '');
  if (/^\d{1,9}$/.test(bare)) return { value: Number(bare) };

  const mixed = HOURS_AND_MINUTES.exec(bare);
  if (mixed) return { value: Number(mixed[1]) * 60 + Number(mixed[2] ?? mixed[3]) };

  const hours = HOURS.exec(text)?.[1];
  if (hours) return { value: Math.round(Number(hours.replace(',', '.')) * 60) };
  return { problem: t('Enter whole minutes, such as 90.') };
}

/** Takes 90, 90 min, 1:30, 1h30 and 1.5 h, and holds 90. */
export const MINUTES: Spelling<number | null> = { read: readMinutes, show: WHOLE_NUMBER.show };

// Dates and lists for the server's text. Each gives a `Text`, to be written once the reader is known.

import { LRUCache } from 'lru-cache';
import { LANGUAGES, localeOf, type Language } from './list.ts';
import { msg, translate, type Text } from './server.ts';
import { spokenEnglishClock } from './spoken-clock.ts';

const DAY = { day: '2-digit', month: '2-digit', year: 'numeric' } as const;

const STYLES = {
  day: DAY,
  dayInWords: { day: 'numeric', month: 'short' },
  weekday: { weekday: 'short' },
  month: { month: 'long', year: 'numeric' },
  time: { timeStyle: 'short' },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

/** Making one is slow, and a mail may list many meetings. */
const formats = new LRUCache<string, Intl.DateTimeFormat>({ max: 500 });

function tagOf(language: Language): string {
  return localeOf(language === 'en' ? 'en-GB' : language);
}

function write(style: keyof typeof STYLES, instant: string, timeZone: string, language: Language): string {
  const key = `${style} ${timeZone} ${language}`;
  const format = formats.get(key) ?? new Intl.DateTimeFormat(tagOf(language), { ...STYLES[style], timeZone });
  formats.set(key, format);
  const written = format.format(new Date(instant));
  // The product's own English spelling has hyphens.
  if (language === 'en') return written.replaceAll('/', '-');
  // Without the mark, the first number would join a Latin name before it.
  return LANGUAGES[language].direction === 'rtl' ? `\u200F${written}` : written;
}

/** 31-01-2027 */
export function dayText(day: string): Text {
  return (language) => write('day', day, 'UTC', language);
}

/** January 2027 */
export function monthText(day: string): Text {
  return (language) => write('month', day, 'UTC', language);
}

/** Sun 31-01-2027. Without a zone, it takes a day. */
export function weekdayText(instant: string, timeZone = 'UTC'): Text {
  return (language) =>
    `${write('weekday', instant, timeZone, language)} ${write('day', instant, timeZone, language)}`;
}

/** 17:30 */
export function clockText(instant: string, timeZone: string): Text {
  return (language) => write('time', instant, timeZone, language);
}

/** Sun 31-01-2027 17:30 */
export function instantText(instant: string, timeZone: string): Text {
  const day = weekdayText(instant, timeZone);
  return (language) => `${translate(day, language)} ${write('time', instant, timeZone, language)}`;
}

// Students and guardians read dates in words. Never "tomorrow": this text is stored, and read later.

/** Sun 31 Jan. Without a zone, it takes a day. */
export function plainDayText(instant: string, timeZone = 'UTC'): Text {
  return (language) =>
    `${write('weekday', instant, timeZone, language)} ${write('dayInWords', instant, timeZone, language)}`;
}

/** 5:30 pm in English, and otherwise the language's own clock. */
export function plainClockText(instant: string, timeZone: string): Text {
  return (language) => {
    const time = write('time', instant, timeZone, language);
    return language === 'en' ? spokenEnglishClock(time) : time;
  };
}

/** Sun 31 Jan, 5:30 pm */
export function plainInstantText(instant: string, timeZone: string): Text {
  return msg('{day}, {time}', {
    day: plainDayText(instant, timeZone),
    time: plainClockText(instant, timeZone),
  });
}

/** Aisha, Ben and Chen */
export function listText(items: readonly Text[]): Text {
  return (language) =>
    new Intl.ListFormat(tagOf(language)).format(items.map((item) => translate(item, language)));
}

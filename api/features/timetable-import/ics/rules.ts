import ICAL from 'ical.js';
import { msg } from '../../../../languages/server';
import { LineFault } from '../entry';
import { byLibrary } from './blocks';
import { floatingTimeOf, readStamp, type Stamp } from './stamps';
import { withinTimeLimit } from './time-limit';

const MAX_REPEATS = 4000;

/** How an event repeats. */
export interface Rule {
  /** It says no more than a class's weekly slots can. */
  isWeekly: boolean;
  isYearly: boolean;
  isEndless: boolean;
  until?: Stamp;
  /** The wall times from `first` on, for as long as `goesOn` says and its count allows. */
  repeats(first: number, goesOn: (wallTime: number) => boolean): number[];
}

export function ruleOf(event: ICAL.Component, line: number): Rule | undefined {
  const [property, another] = event.getAllProperties('rrule');
  if (!property) return undefined;
  if (another) throw new LineFault(msg('The event has more than one repeat rule.'));
  const recur = byLibrary(() => property.getFirstValue() as ICAL.Recur);
  if (!['DAILY', 'WEEKLY', 'MONTHLY', 'YEARLY'].includes(recur.freq)) {
    throw new LineFault(msg('An event may repeat daily, weekly, monthly or yearly.'));
  }

  // The library is given wall times only, so it cannot tell when an end in UTC is reached.
  const until = recur.until ? readStamp(recur.until.toString()) : undefined;
  recur.until = null;

  function list(first: number, goesOn: (wallTime: number) => boolean): number[] {
    const wallTimes: number[] = [];
    const iterator = recur.iterator(floatingTimeOf(first));
    for (let next = iterator.next(); next && wallTimes.length <= MAX_REPEATS; next = iterator.next()) {
      const wallTime = Date.UTC(next.year, next.month - 1, next.day, next.hour, next.minute);
      if (!goesOn(wallTime)) break;
      wallTimes.push(wallTime);
    }
    return wallTimes;
  }

  const namesOnlyDays = Object.keys(recur.parts).every((part) => part === 'BYDAY');
  return {
    isWeekly: ['DAILY', 'WEEKLY'].includes(recur.freq) && recur.interval === 1 && namesOnlyDays,
    isYearly: recur.freq === 'YEARLY',
    isEndless: !until && !recur.count,
    until,
    repeats(first, goesOn) {
      const wallTimes = withinTimeLimit(line, () => byLibrary(() => list(first, goesOn)));
      if (wallTimes.length <= MAX_REPEATS) return wallTimes;
      throw new LineFault(msg('The event repeats more than {limit, number} times.', { limit: MAX_REPEATS }));
    },
  };
}

import { Temporal } from 'temporal-polyfill';
import { MINUTE } from '../../../platform/time';

const NANOSECONDS_PER_MINUTE = MINUTE * 1e6;

/** How many minutes a person's clock is ahead of a class's. */
export function minutesAhead(personZone: string, classZone: string, instant: string): number {
  const offsetIn = (zone: string): number =>
    Temporal.Instant.from(instant).toZonedDateTimeISO(zone).offsetNanoseconds;
  return (offsetIn(personZone) - offsetIn(classZone)) / NANOSECONDS_PER_MINUTE;
}

/** The clock changes, in order, at which two zones move apart or together. Those that both make at once are none. */
export function driftsBetween(personZone: string, classZone: string, from: string, to: string): string[] {
  const transitions = new Set([
    ...transitionsOf(personZone, from, to),
    ...transitionsOf(classZone, from, to),
  ]);
  const instants = [...transitions].sort();
  const gapAt = (instant: string): number => minutesAhead(personZone, classZone, instant);
  return instants.filter((instant, index) => gapAt(instant) !== gapAt(instants[index - 1] ?? from));
}

function transitionsOf(zone: string, from: string, to: string): string[] {
  const transitions: string[] = [];
  let next = Temporal.Instant.from(from).toZonedDateTimeISO(zone).getTimeZoneTransition('next');
  while (next && next.epochMilliseconds <= Date.parse(to)) {
    transitions.push(new Date(next.epochMilliseconds).toISOString());
    next = next.getTimeZoneTransition('next');
  }
  return transitions;
}

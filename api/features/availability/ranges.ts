import { Temporal } from 'temporal-polyfill';
import { badField } from '../../platform/refusals';

const MAX_YEARS = 2;

/** Takes two days, or two instants in UTC. */
export function assertWithinTwoYears(first: string, last: string, field: string): void {
  const [day = '', ...time] = first.split('T');
  const limit = [Temporal.PlainDate.from(day).add({ years: MAX_YEARS }).toString(), ...time].join('T');
  if (last > limit) throw badField(field, `Choose a range of at most ${MAX_YEARS} years.`);
}

export function assertEndsAfterStart(start: string, end: string, field: string): void {
  if (end <= start) throw badField(field, 'The end must be after the start.');
}

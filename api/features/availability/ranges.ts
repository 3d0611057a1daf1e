import { Temporal } from 'temporal-polyfill';
import { msg } from '../../../languages/server';
import { badField } from '../../platform/refusals';

const MAX_YEARS = 2;

/** Takes two days, or two instants in UTC. */
export function assertWithinTwoYears(first: string, last: string, field: string): void {
  const [day = '', ...time] = first.split('T');
  const limit = [Temporal.PlainDate.from(day).add({ years: MAX_YEARS }).toString(), ...time].join('T');
  if (last > limit) {
    throw badField(field, msg('Choose a range of at most {limit} years.', { limit: MAX_YEARS }));
  }
}

export function assertEndsAfterStart(start: string, end: string, field: string): void {
  if (end <= start) throw badField(field, msg('The end must be after the start.'));
}

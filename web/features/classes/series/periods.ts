import { formatIn } from '../../../ui/format';
import type { ClassDetailsFragment, ClassPeriodFragment } from './series.generated';

type Series = Pick<ClassDetailsFragment, 'periods'>;

/** The first period also answers for the days before it. */
export function periodOn({ periods }: Series, day: string): ClassPeriodFragment {
  const period = periods.filter(({ from }) => from <= day).at(-1) ?? periods[0];
  if (!period) throw new Error('A class has at least one period.');
  return period;
}

/** In the zone that the class has now. */
export function todayOf(series: Series): string {
  return formatIn(periodOn(series, formatIn('UTC').isoDay()).timeZone).isoDay();
}

/** The changes that can still be corrected or taken back. */
export function plannedPeriods(series: Series): ClassPeriodFragment[] {
  const today = todayOf(series);
  return series.periods.slice(1).filter(({ from }) => from >= today);
}

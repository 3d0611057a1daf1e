import { dayText } from '../../../../languages/dates';
import { msg } from '../../../../languages/server';
import { badField, conflict } from '../../../platform/refusals';
import { laterOf } from '../schedule/days';
import { correctPeriod, replaceFrom, reviseFrom, type Period, type Terms } from '../schedule/periods';
import { classDayOf } from '../schedule/series';
import { MAX_SLOTS, type ClassEdit } from '../shapes/class';
import type { ClassRow } from '../tables';

/** A class's periods after an edit. Days that have passed keep their terms, as their meetings do. */
export function editedPeriods(current: ClassRow, edit: ClassEdit, now: string): Period[] {
  const periods = withNewTerms(current, edit, classDayOf(current, now));
  const crowded = periods.find(({ slots }) => slots.length > MAX_SLOTS);
  if (crowded) {
    throw badField(
      'slots',
      msg('From {day}, the class would meet over {limit} times a week.', {
        day: dayText(crowded.from),
        limit: MAX_SLOTS,
      }),
    );
  }

  const { until } = edit;
  return until && until < current.untilDate ? periods.filter(({ from }) => from <= until) : periods;
}

export function meetsOnOneDay({ fromDate, untilDate }: ClassRow): boolean {
  return fromDate === untilDate;
}

function withNewTerms(current: ClassRow, edit: ClassEdit, today: string): Period[] {
  const { periods, fromDate } = current;
  const { teacherId, slots, timeZone, correctsPeriod } = edit;
  const terms: Partial<Terms> = {
    ...(teacherId && { teacherId }),
    ...(slots && { slots }),
    ...(timeZone && { timeZone }),
  };
  // Its meeting may have been moved to any day, so a class of one day has the same terms on all of them.
  if (meetsOnOneDay(current) && !edit.until) return replaceFrom(periods, fromDate, terms);

  const day = laterOf(edit.effectiveFrom ?? correctsPeriod ?? today, laterOf(today, fromDate));
  if (correctsPeriod) {
    return correctPeriod(periods, plannedChange(periods, correctsPeriod, today), day, terms);
  }
  return edit.keepLaterChanges ? reviseFrom(periods, day, terms) : replaceFrom(periods, day, terms);
}

function plannedChange(
  periods: readonly Period[],
  day: string,
  today: string,
): { previous: Period; period: Period } {
  const previous = periods.findLast(({ from }) => from < day);
  const period = periods.find(({ from }) => from === day);
  if (!previous || !period) {
    throw conflict(
      msg('No change is planned for {day}. Someone may have corrected it.', { day: dayText(day) }),
    );
  }
  if (day < today) {
    throw conflict(
      msg('The change of {day} has taken effect. Make a new one instead.', { day: dayText(day) }),
    );
  }
  return { previous, period };
}

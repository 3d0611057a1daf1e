import { randomUUID } from 'node:crypto';
import { Temporal } from 'temporal-polyfill';
import { dayText } from '../../../../languages/dates';
import { msg } from '../../../../languages/server';
import type { Db } from '../../../platform/db/database';
import { badField } from '../../../platform/refusals';
import { readHolidaysOfBatch } from '../../availability';
import {
  assertCanServeAs,
  assertInOrder,
  assertNotArchived,
  assertWithinBatch,
  type Batch,
} from '../../batches';
import type { BookingRules } from '../changes/apply';
import { latest, type Change } from '../changes/change';
import { daysOffFor, leftOutOf, type LeftOut } from '../schedule/days-off';
import { planSeriesEdit, type SeriesEdit } from '../schedule/edit';
import { occurrencesOf } from '../schedule/occurrences';
import { planNewSeries } from '../schedule/series';
import type { ClassEdit, NewClass } from '../shapes/class';
import type { ClassRow, MeetingRow } from '../tables';
import { editedPeriods, meetsOnOneDay } from './edited-periods';

export const MAX_YEARS = 2;
const NO_MEETINGS = msg('None of these weekdays falls between the first and the last day.');
const ONLY_HOLIDAYS = msg('Every one of these dates is a holiday.');

/** A class as it would be, and what that does to its meetings. A preview shows it, and an action saves it. */
export interface Plan {
  series: ClassRow;
  changes: Change[];
  /** The dates that it would add or move, but for a holiday. */
  leftOut: LeftOut[];
  rules: BookingRules;
}

export async function planNewClass(db: Db, batch: Batch, input: NewClass): Promise<Plan> {
  const { name, teacherId, slots, from, until } = input;
  assertNotArchived(batch);
  assertWithinBatch(batch, from, 'from');
  assertLastDay(batch, from, until);
  await assertCanServeAs(db, 'teacher', [teacherId], 'teacherId');

  const series: ClassRow = {
    id: randomUUID(),
    batchId: batch.id,
    name,
    periods: [{ from, teacherId, slots, timeZone: input.timeZone ?? batch.timeZone }],
    fromDate: from,
    untilDate: until,
    platform: input.platform ?? 'OTHER',
    joinLink: input.joinLink ?? null,
    details: input.details ?? null,
    archived: false,
  };
  const planned = planNewSeries(series);
  if (planned.length === 0) throw badField('slots', NO_MEETINGS);
  // A single meeting is booked for its very day, so a holiday does not stop it, and its teacher's leave does.
  if (planned.length === 1) return { series, changes: planned, leftOut: [], rules: {} };

  const leftOut = leftOutOf(series, daysOffFor(await readHolidaysOfBatch(db, batch), []));
  const leftOutStarts = new Set(leftOut.map((occurrence) => occurrence.startsAt));
  const changes = planned.filter((change) => !leftOutStarts.has(latest(change).startsAt));
  if (changes.length === 0) throw badField('slots', ONLY_HOLIDAYS);
  return { series, changes, leftOut, rules: { mayNeedCover: true } };
}

export async function planClassEdit(
  { db, now }: { db: Db; now: string },
  { batch, current, meetings }: { batch: Batch; current: ClassRow; meetings: readonly MeetingRow[] },
  edit: ClassEdit,
): Promise<Plan & { seriesEdit: SeriesEdit }> {
  assertNotArchived(current);
  if (edit.until) assertLastDay(batch, current.fromDate, edit.until);
  if (edit.teacherId) await assertCanServeAs(db, 'teacher', [edit.teacherId], 'teacherId');
  const series = edited(current, edit, now);
  if (edit.effectiveFrom && edit.effectiveFrom > series.untilDate) {
    throw badField('effectiveFrom', msg('The class ends on {day}.', { day: dayText(series.untilDate) }));
  }

  const reassignMoved = edit.reassignMoved === true || meetsOnOneDay(current);
  const isSingle = occurrencesOf(series.periods, series.fromDate, series.untilDate).length === 1;
  const daysOff = daysOffFor(isSingle ? [] : await readHolidaysOfBatch(db, batch), meetings);
  const seriesEdit = { current, next: series, meetings, now, reassignMoved, daysOff };
  const changes = planSeriesEdit(seriesEdit);
  const alreadyLeftOut = new Set(leftOutOf(current, daysOff).map((occurrence) => occurrence.startsAt));
  const leftOut = leftOutOf(series, daysOff).filter(
    ({ startsAt }) => startsAt > now && !alreadyLeftOut.has(startsAt),
  );
  const leavesNone = changes.length === meetings.length && changes.every(({ after }) => !after);
  for (const { after } of changes) {
    if (after) assertWithinBatch(batch, after.day, edit.slots ? 'slots' : 'until');
  }
  if (leavesNone) {
    throw badField(edit.slots ? 'slots' : 'until', leftOut.length > 0 ? ONLY_HOLIDAYS : NO_MEETINGS);
  }
  const newlyBooked = changes.flatMap(({ before, after }) =>
    after && after.teacherId !== before?.teacherId ? after.teacherId : [],
  );
  await assertCanServeAs(db, 'teacher', [...new Set(newlyBooked)], 'teacherId');
  return { series, changes, leftOut, rules: { mayNeedCover: !isSingle }, seriesEdit };
}

function edited(current: ClassRow, edit: ClassEdit, now: string): ClassRow {
  return {
    ...current,
    name: edit.name ?? current.name,
    periods: editedPeriods(current, edit, now),
    untilDate: edit.until ?? current.untilDate,
    platform: edit.platform ?? current.platform,
    joinLink: edit.joinLink === undefined ? current.joinLink : edit.joinLink,
    details: edit.details === undefined ? current.details : edit.details,
  };
}

function assertLastDay(batch: Batch, from: string, until: string): void {
  assertInOrder(from, until, 'until');
  assertWithinBatch(batch, until, 'until');
  if (until > Temporal.PlainDate.from(from).add({ years: MAX_YEARS }).toString()) {
    throw badField('until', msg('A class runs for at most {limit} years.', { limit: MAX_YEARS }));
  }
}

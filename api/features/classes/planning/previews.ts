import { z } from 'zod';
import { msg, sayTo, type Message } from '../../../../languages/server';
import type { Db } from '../../../platform/db/database';
import { isAnyOf } from '../../../platform/db/expressions';
import { forbidden, notFound } from '../../../platform/refusals';
import { idShape, flagShape } from '../../../platform/shapes';
import { personAt, personShape, type Person } from '../../accounts';
import { assertManages, readBatch, type Viewing } from '../../batches';
import { readMeeting } from '../calendar/queries';
import type { BookingRules } from '../changes/apply';
import { latest, type Change } from '../changes/change';
import { isOff, planRestoration } from '../meetings/restoration';
import { keptMeetings } from '../schedule/edit';
import { byStart, minutesOf, spanOf } from '../schedule/occurrences';
import { teacherOn } from '../schedule/periods';
import { classDayOf, newMeeting } from '../schedule/series';
import { planClassEdit, planNewClass, type Plan } from '../series/plans';
import { readClassRow, readMeetingRows } from '../series/rows';
import { classEditShape, minutesShape, newClassShape } from '../shapes/class';
import { newTimeShape } from '../shapes/meeting';
import type { MeetingRow } from '../tables';
import { findWarnings, warningShape, type Warning } from './warnings';

export const plannedDateShape = z
  .object({
    change: z.enum(['ADDED', 'CHANGED', 'REMOVED', 'KEPT', 'LEFT_OUT']),
    start: z.string(),
    end: z.string(),
    previousStart: z.string().nullable(),
    teacher: personShape,
    keptBecause: z.string().nullable(),
    warnings: z.array(warningShape),
    teacherClash: z.string().nullable(),
    studentClash: z.string().nullable(),
  })
  .meta({ id: 'PlannedDate' });
type PlannedDate = z.infer<typeof plannedDateShape>;

export const newPreviewShape = newClassShape.extend({ includeLeftOut: z.boolean().nullish() });

export const editPreviewShape = classEditShape.extend({
  includeKept: z.boolean().nullish(),
  includeLeftOut: z.boolean().nullish(),
});

export const timePreviewShape = z.object({
  start: newTimeShape.shape.start,
  minutes: z.coerce.number().pipe(minutesShape).optional(),
  teacherId: idShape.optional(),
  makeUp: flagShape.optional(),
});

export async function previewNewClass(
  db: Db,
  viewing: Viewing,
  input: z.infer<typeof newPreviewShape>,
): Promise<PlannedDate[]> {
  const batch = await readBatch(db, viewing, input.batchId);
  await assertManages(db, viewing.actor, [batch.id]);
  const plan = await planNewClass(db, batch, input);
  const dates = plan.changes.map(await describer(db, viewing, plan.changes, plan.rules));
  return input.includeLeftOut ? withLeftOut(db, viewing, dates, plan) : dates;
}

export async function previewClassEdit(
  db: Db,
  viewing: Viewing,
  edit: z.infer<typeof editPreviewShape>,
): Promise<PlannedDate[]> {
  const { actor, now } = viewing;
  const current = await readClassRow(db, edit.id);
  const batch = await readBatch(db, viewing, current.batchId);
  await assertManages(db, actor, [batch.id]);
  const meetings = await readMeetingRows(db, edit.id);
  const plan = await planClassEdit({ db, now }, { batch, current, meetings }, edit);
  const { changes, seriesEdit } = plan;

  const kept = edit.includeKept ? keptMeetings(seriesEdit, changes) : [];
  const listed = [...changes, ...kept.map((meeting) => ({ before: meeting, after: meeting }))];
  listed.sort((one, other) => byStart(latest(one), latest(other)));
  const dates = listed.map(await describer(db, viewing, listed, plan.rules));
  return edit.includeLeftOut ? withLeftOut(db, viewing, dates, plan) : dates;
}

/** A meeting at another time, or its make-up. */
export async function previewTime(
  db: Db,
  viewing: Viewing,
  id: string,
  { start, minutes, teacherId, makeUp }: z.infer<typeof timePreviewShape>,
): Promise<PlannedDate> {
  const { canMove, batch, classId } = await readMeeting(db, viewing, id);
  if (teacherId || makeUp) await assertManages(db, viewing.actor, [batch.id]);
  else if (!canMove) throw forbidden(msg('You cannot move this meeting.'));

  const before = await readMeetingRow(db, id);
  const series = await readClassRow(db, classId);
  const time = { ...spanOf(start, minutes ?? minutesOf(before)), day: classDayOf(series, start) };
  const planned: MeetingRow = makeUp
    ? { ...newMeeting(series, { ...time, slotDay: null }), makesUpForId: id }
    : { ...before, ...time, status: 'SCHEDULED' };
  const after = { ...planned, teacherId: teacherId ?? planned.teacherId };
  const change = makeUp ? { after } : { before, after };
  return (await describer(db, viewing, [change]))(change);
}

/** Nothing for a meeting that is going ahead. */
export async function previewRestoration(db: Db, viewing: Viewing, id: string): Promise<PlannedDate | null> {
  const { batch, classId } = await readMeeting(db, viewing, id);
  await assertManages(db, viewing.actor, [batch.id]);
  const meeting = await readMeetingRow(db, id);
  if (!isOff(meeting)) return null;

  const series = await readClassRow(db, classId);
  const after = await planRestoration({ db, now: viewing.now }, { meeting, series, batch });
  const change = { before: meeting, after };
  return (await describer(db, viewing, [change]))(change);
}

/** Reads what is needed to describe any of these changes. A meeting that is kept is its own `before` and `after`. */
async function describer(
  db: Db,
  { actor, now }: Viewing,
  changes: readonly Change[],
  rules: BookingRules = {},
): Promise<(change: Change) => PlannedDate> {
  const teachers = await readTeachers(
    db,
    changes.map((change) => latest(change).teacherId),
  );
  const warningsById = await findWarnings({ db, actor, now, changes, ...rules });

  return (change) => {
    const { before, after } = change;
    const meeting = latest(change);
    const teacher = teachers.get(meeting.teacherId);
    if (!teacher) throw notFound(msg('teacher'));
    const warnings = warningsById.get(meeting.id) ?? [];
    const messageOf = (kind: Warning['kind']): string | null =>
      warnings.find((warning) => warning.kind === kind)?.message ?? null;
    return {
      change: kindOf(change),
      start: meeting.startsAt,
      end: meeting.endsAt,
      previousStart: before && after && before.startsAt !== after.startsAt ? before.startsAt : null,
      teacher,
      keptBecause: before === after ? sayTo(actor, whyKept(meeting, now)) : null,
      warnings,
      teacherClash: messageOf('TEACHER_BUSY') ?? messageOf('TEACHER_ON_LEAVE'),
      studentClash: messageOf('STUDENTS_BUSY'),
    };
  };
}

async function withLeftOut(
  db: Db,
  { actor }: Viewing,
  dates: readonly PlannedDate[],
  { series, leftOut }: Plan,
): Promise<PlannedDate[]> {
  const teachers = await readTeachers(
    db,
    series.periods.map((period) => period.teacherId),
  );
  const omitted = leftOut.map(({ startsAt, endsAt, slotDay, holidayName }): PlannedDate => {
    const teacher = teachers.get(teacherOn(series, slotDay));
    if (!teacher) throw notFound(msg('teacher'));
    const message = sayTo(actor, msg('Left out for a holiday: {holiday}.', { holiday: holidayName }));
    return {
      change: 'LEFT_OUT',
      start: startsAt,
      end: endsAt,
      previousStart: null,
      teacher,
      keptBecause: null,
      warnings: [{ kind: 'HOLIDAY', message, blocks: false }],
      teacherClash: null,
      studentClash: null,
    };
  });
  return [...dates, ...omitted].sort((one, other) => Date.parse(one.start) - Date.parse(other.start));
}

function kindOf({ before, after }: Change): PlannedDate['change'] {
  if (!before) return 'ADDED';
  if (!after) return 'REMOVED';
  return before === after ? 'KEPT' : 'CHANGED';
}

function whyKept({ startsAt, substitute, slotDay, changedAlone }: MeetingRow, now: string): Message {
  if (startsAt <= now) return msg('It has started.');
  if (substitute) return msg('A substitute has it.');
  if (slotDay === null) return msg('It is a make-up.');
  return changedAlone ? msg('It was changed by itself.') : msg('Its new time has passed.');
}

function readMeetingRow(db: Db, id: string): Promise<MeetingRow> {
  const byId = db.selectFrom('meetings').selectAll().where('id', '=', id);
  return byId.executeTakeFirstOrThrow(() => notFound(msg('meeting')));
}

async function readTeachers(db: Db, ids: readonly string[]): Promise<Map<string, Person>> {
  const rows = await db
    .selectFrom('users')
    .select(personAt('users.id').as('teacher'))
    .where(isAnyOf('id', [...new Set(ids)]))
    .execute();
  return new Map(rows.map(({ teacher }) => [teacher.id, teacher]));
}

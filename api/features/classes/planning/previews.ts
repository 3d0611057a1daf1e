import { sql } from 'kysely';
import { z } from 'zod';
import { mayAll, type Actor } from '../../../platform/access/permissions';
import type { Db } from '../../../platform/db/database';
import { forbidden, notFound } from '../../../platform/refusals';
import { idShape, flagShape } from '../../../platform/shapes';
import { dayOf } from '../../../platform/time';
import { assertManages, enrolledOn, readBatch, type Viewing } from '../../batches';
import { readMeeting } from '../calendar/queries';
import { latest, type Change } from '../changes/change';
import { bookingsTable, findTeacherClashes, newBookings, vacatedIds } from '../changes/clashes';
import { byStart, minutesOf, spanOf } from '../schedule/occurrences';
import { teacherOn } from '../schedule/series';
import { planClassEdit, planNewClass } from '../series/plans';
import { MAX_MINUTES, minutesShape, type ClassEdit, type NewClass } from '../shapes/class';
import { newTimeShape } from '../shapes/meeting';
import type { MeetingRow } from '../tables';

const STUDENTS_NAMED = 3;

export const plannedDateShape = z
  .object({
    change: z.enum(['ADDED', 'CHANGED', 'REMOVED']),
    start: z.string(),
    end: z.string(),
    previousStart: z.string().nullable(),
    teacherClash: z.string().nullable(),
    studentClash: z.string().nullable(),
  })
  .meta({ id: 'PlannedDate' });
type PlannedDate = z.infer<typeof plannedDateShape>;

/** Sentences, by the id of the meeting that would clash. */
type Clashes = Record<'teacher' | 'student', Map<string, string>>;

export const timePreviewShape = z.object({
  start: newTimeShape.shape.start,
  minutes: z.coerce.number().pipe(minutesShape).optional(),
  teacherId: idShape.optional(),
  makeUp: flagShape.optional(),
});

export async function previewNewClass(db: Db, viewing: Viewing, input: NewClass): Promise<PlannedDate[]> {
  const batch = await readBatch(db, viewing, input.batchId);
  await assertManages(db, viewing.actor, [batch.id]);
  const { changes } = await planNewClass(db, batch, input);
  return describe(db, viewing.actor, changes);
}

export async function previewClassEdit(db: Db, viewing: Viewing, edit: ClassEdit): Promise<PlannedDate[]> {
  const current = await db
    .selectFrom('classes')
    .selectAll()
    .where('id', '=', edit.id)
    .executeTakeFirstOrThrow(() => notFound('class'));
  const batch = await readBatch(db, viewing, current.batchId);
  await assertManages(db, viewing.actor, [batch.id]);
  const meetings = await db
    .selectFrom('meetings')
    .selectAll()
    .where('classId', '=', edit.id)
    .orderBy('startsAt')
    .execute();
  const { changes } = await planClassEdit({ db, now: viewing.now }, { batch, current, meetings }, edit);
  return describe(db, viewing.actor, changes);
}

/** What a meeting would clash with at another time, or what its make-up would. */
export async function previewTime(
  db: Db,
  viewing: Viewing,
  id: string,
  { start, minutes, teacherId, makeUp }: z.infer<typeof timePreviewShape>,
): Promise<PlannedDate> {
  const { canMove, batch, timeZone } = await readMeeting(db, viewing, id);
  if (teacherId || makeUp) await assertManages(db, viewing.actor, [batch.id]);
  else if (!canMove) throw forbidden('You cannot move this meeting.');

  const before = await db.selectFrom('meetings').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
  const series = await db
    .selectFrom('classes')
    .select(['teacherId', 'earlierTeachers'])
    .where('id', '=', before.classId)
    .executeTakeFirstOrThrow();
  const day = dayOf(start, timeZone);
  const after: MeetingRow = {
    ...before,
    ...spanOf(start, minutes ?? minutesOf(before)),
    day,
    teacherId: teacherId ?? (makeUp ? teacherOn(series, day) : before.teacherId),
    status: 'SCHEDULED',
  };
  const change = makeUp ? { after } : { before, after };
  return toPlannedDate(change, await findClashes(db, viewing.actor, [change]));
}

async function describe(db: Db, actor: Actor, changes: readonly Change[]): Promise<PlannedDate[]> {
  const clashes = await findClashes(db, actor, changes);
  const inOrder = changes.toSorted((one, other) => byStart(latest(one), latest(other)));
  return inOrder.map((change) => toPlannedDate(change, clashes));
}

async function findClashes(db: Db, actor: Actor, changes: readonly Change[]): Promise<Clashes> {
  return {
    teacher: await findTeacherClashes(db, actor, changes),
    student: await findStudentClashes(db, actor, changes),
  };
}

function toPlannedDate(change: Change, clashes: Clashes): PlannedDate {
  const { id, startsAt, endsAt } = latest(change);
  const { before, after } = change;
  return {
    change: kindOf(change),
    start: startsAt,
    end: endsAt,
    previousStart: before && after && before.startsAt !== after.startsAt ? before.startsAt : null,
    teacherClash: clashes.teacher.get(id) ?? null,
    studentClash: clashes.student.get(id) ?? null,
  };
}

function kindOf({ before, after }: Change): PlannedDate['change'] {
  if (!before) return 'ADDED';
  return after ? 'CHANGED' : 'REMOVED';
}

/** For each meeting at which some students would be busy, a warning. It names the other class only to those who see all. */
async function findStudentClashes(
  db: Db,
  actor: Actor,
  changes: readonly Change[],
): Promise<Map<string, string>> {
  const { rows } = await sql<{ id: string; count: number; students: string[]; classes: string[] }>`
    select booking.id, count(distinct users.id) as count,
      (array_agg(distinct users.name))[1:${STUDENTS_NAMED}::int] as students,
      array_agg(distinct classes.name) as classes
    from ${bookingsTable(newBookings(changes))}
    join enrolments as here on here.batch_id = booking.batch_id
      and ${enrolledOn(sql`booking.day`, 'here')}
    join enrolments as there on there.student_id = here.student_id
    join meetings as other on other.batch_id = there.batch_id
      and other.starts_at < booking.ends_at and other.ends_at > booking.starts_at
      and other.starts_at > booking.starts_at - make_interval(mins => ${MAX_MINUTES}::int)
      and ${enrolledOn(sql`other.day`, 'there')}
    join classes on classes.id = other.class_id
    join users on users.id = here.student_id
    where other.status <> 'CANCELLED' and other.id <> all(${vacatedIds(changes)}::uuid[]) and users.active
    group by booking.id
  `.execute(db);

  const list = new Intl.ListFormat('en-GB');
  return new Map(
    rows.map(({ id, count, students, classes }) => {
      const who = count > students.length ? [...students, `${count - students.length} more`] : students;
      const what = mayAll(actor, 'TIMETABLE_SEE') ? list.format(classes) : 'another class';
      return [id, `${list.format(who)} ${count === 1 ? 'has' : 'have'} ${what} then.`];
    }),
  );
}

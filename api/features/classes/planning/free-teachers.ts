import { sql } from 'kysely';
import { z } from 'zod';
import { TEACHING_ROLES } from '../../../platform/access/roles';
import type { Db } from '../../../platform/db/database';
import { personAt, personShape } from '../../accounts';
import { assertManages, type Viewing } from '../../batches';
import { readMeeting } from '../calendar/queries';

const MAX_TEACHERS = 1000;

export const freeTeacherShape = z
  .object({ teacher: personShape, teachesSubject: z.boolean(), teachesBatch: z.boolean() })
  .meta({ id: 'FreeTeacher' });

/** Who could take a meeting, with those who know its subject and its batch first. */
export async function listFreeTeachers(
  db: Db,
  viewing: Viewing,
  meetingId: string,
): Promise<z.infer<typeof freeTeacherShape>[]> {
  const { start, end, batch, subjects, teacher } = await readMeeting(db, viewing, meetingId);
  await assertManages(db, viewing.actor, [batch.id]);

  const teachesSubject = sql<boolean>`exists (
    select from classes join class_subjects on class_id = classes.id
    where teacher_id = users.id and subject_id = any(${subjects.map((subject) => subject.id)}::uuid[])
  )`;
  const teachesBatch = sql<boolean>`exists (select from classes where teacher_id = users.id and batch_id = ${batch.id})`;
  const busy = sql<boolean>`exists (
    select from meetings
    where teacher_id = users.id and status <> 'CANCELLED'
      and tstzrange(starts_at, ends_at) && tstzrange(${start}::timestamptz, ${end}::timestamptz)
  )`;
  return db
    .selectFrom('users')
    .select([
      personAt('users.id').as('teacher'),
      teachesSubject.as('teachesSubject'),
      teachesBatch.as('teachesBatch'),
    ])
    .where(sql<boolean>`active and roles && ${TEACHING_ROLES}::text[] and not ${busy}`)
    .where('id', '<>', teacher.id)
    .orderBy('teachesSubject', 'desc')
    .orderBy('teachesBatch', 'desc')
    .orderBy('name')
    .limit(MAX_TEACHERS)
    .execute();
}

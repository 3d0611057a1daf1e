import { sql, type RawBuilder } from 'kysely';
import { z } from 'zod';
import { may, ownStudentIds, type Actor } from '../../platform/access/permissions';
import { containsText, isAnyOf } from '../../platform/db/expressions';
import { forbidden } from '../../platform/refusals';
import { idShape, searchShape } from '../../platform/shapes';
import { ENROLLED_ON_THE_DAY } from '../batches';
import { meetingsInReach, meetingsInReachAsStaff } from '../classes';
import { PERMISSION_TO_READ, type Reader } from './scope';
import { reportShape, type Named } from './shapes';

const MAX_CHOICES = 50;

export const choicesQueryShape = z.object({
  report: reportShape,
  kind: z.enum(['BATCH', 'TEACHER', 'SUBJECT', 'STUDENT']),
  search: searchShape.optional(),
  id: idShape.optional(),
});
type ChoicesQuery = z.infer<typeof choicesQueryShape>;

const TABLES = { BATCH: 'batches', TEACHER: 'users', SUBJECT: 'subjects', STUDENT: 'users' } as const;

/** The names by which the reader can filter a report: those that occur in the meetings that it covers for them. */
export async function readChoices({ db, actor }: Reader, query: ChoicesQuery): Promise<Named[]> {
  if (!may(actor, PERMISSION_TO_READ[query.report])) throw forbidden();

  let choices = db
    .selectFrom(sql.table(TABLES[query.kind]).$castTo<Named>().as('choice'))
    .select(['choice.id', 'choice.name'])
    .where(occurs(actor, query));
  if (query.search) choices = choices.where(containsText('choice.name', query.search));
  if (query.id) choices = choices.where('choice.id', '=', query.id);
  return choices.orderBy('choice.name').orderBy('choice.id').limit(MAX_CHOICES).execute();
}

function occurs(actor: Actor, { report, kind }: ChoicesQuery): RawBuilder<boolean> {
  const permission = PERMISSION_TO_READ[report];
  const inReach = meetingsInReach(actor, permission);
  switch (kind) {
    case 'BATCH':
      return sql`exists (select from meetings where meetings.batch_id = choice.id and ${inReach})`;
    case 'TEACHER':
      return sql`exists (select from meetings where meetings.teacher_id = choice.id and ${inReach})`;
    case 'SUBJECT':
      return sql`exists (
        select from class_subjects join meetings using (class_id) where subject_id = choice.id and ${inReach}
      )`;
    case 'STUDENT':
      // A student may name nobody but themselves, and a guardian nobody but their wards.
      return sql`(${isAnyOf('choice.id', ownStudentIds(actor, permission))} or exists (
        select from enrolments join meetings on ${ENROLLED_ON_THE_DAY}
        where enrolments.student_id = choice.id and ${meetingsInReachAsStaff(actor, permission)}
      ))`;
  }
}

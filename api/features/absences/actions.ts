import { sql } from 'kysely';
import { msg } from '../../../languages/server';
import type { Actor } from '../../platform/access/permissions';
import type { Deletion } from '../../platform/actions/deletion';
import type { Transaction } from '../../platform/actions/transaction';
import { badField, conflict, forbidden, notFound } from '../../platform/refusals';
import { lockBatches } from '../batches';
import { meetingsInReach, meetingsInReachAsStaff, meetingsOfStudents, type MeetingRow } from '../classes';
import { reportsEverywhereFor } from './policy';
import { readAbsence } from './queries';
import { recordAbsences, removeAbsences, requireStudentReason, type Student } from './recording';
import type { Absence, NewAbsence } from './shapes';

export async function reportAbsence(tx: Transaction, actor: Actor, input: NewAbsence): Promise<Absence> {
  const meeting = await lockMeetingFor(tx, actor, input);
  const student = await readEnrolledStudent(tx, input);
  const reason = requireStudentReason(input);
  if (meeting.startsAt <= tx.now) {
    throw conflict(msg('This class has started, so it is too late to report an absence. Tell the teacher.'));
  }
  await assertNotReported(tx, student, meeting);
  if (meeting.status === 'CANCELLED') throw conflict(msg('This class is cancelled, so nobody is expected.'));

  const [absence] = await recordAbsences(tx, actor, [meeting], { student, reason, note: input.note });
  if (!absence) throw notFound(msg('absence'));
  return readAbsence(tx.db, { actor, now: tx.now }, absence.id);
}

export async function withdrawAbsence(tx: Transaction, actor: Actor, id: string): Promise<Deletion> {
  const viewing = { actor, now: tx.now };
  const { meetingId, student } = await readAbsence(tx.db, viewing, id);
  const meeting = await lockMeetingFor(tx, actor, { meetingId, studentId: student.id });
  // Someone else may have withdrawn it while this waited for the lock.
  await readAbsence(tx.db, viewing, id);
  if (meeting.startsAt <= tx.now) {
    throw conflict(msg('This class has started, so the absence can no longer be withdrawn.'));
  }
  return { id, deleted: true, message: await removeAbsences(tx, actor, student, [meeting]) };
}

type StudentAtMeeting = Pick<NewAbsence, 'meetingId' | 'studentId'>;

/** The refusal is the same whoever the student is, so it tells nobody who else attends. */
async function lockMeetingFor(
  tx: Transaction,
  actor: Actor,
  { meetingId, studentId }: StudentAtMeeting,
): Promise<MeetingRow> {
  const visible = tx.db
    .selectFrom('meetings')
    .where('id', '=', meetingId)
    .where(meetingsInReach(actor, 'TIMETABLE_SEE'));
  const { batchId, coordinates } = await visible
    .select(['batchId', meetingsInReachAsStaff(actor, 'ABSENCE_REPORT').as('coordinates')])
    .executeTakeFirstOrThrow(() => notFound(msg('meeting')));
  if (!coordinates && !reportsEverywhereFor(actor, studentId)) {
    throw forbidden(
      msg("Only the student, their guardian or their coordinator can change a student's absence."),
    );
  }
  await lockBatches(tx, [batchId]);
  return visible
    .selectAll()
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(() => notFound(msg('meeting')));
}

function readEnrolledStudent(tx: Transaction, { meetingId, studentId }: StudentAtMeeting): Promise<Student> {
  return tx.db
    .selectFrom('users')
    .select(['id', 'name'])
    .where('id', '=', studentId)
    .where(
      sql<boolean>`exists (select from meetings where id = ${meetingId} and ${meetingsOfStudents([studentId])})`,
    )
    .executeTakeFirstOrThrow(() =>
      badField('studentId', msg('That student does not attend this class on that day.')),
    );
}

async function assertNotReported(tx: Transaction, student: Student, meeting: MeetingRow): Promise<void> {
  const reported = await tx.db
    .selectFrom('absences')
    .select('id')
    .where('meetingId', '=', meeting.id)
    .where('studentId', '=', student.id)
    .executeTakeFirst();
  if (reported) {
    throw conflict(msg('{student} is already reported absent from this class.', { student: student.name }));
  }
}

import { sql } from 'kysely';
import type { Actor } from '../../../platform/access/permissions';
import type { Db } from '../../../platform/db/database';
import { forbidden } from '../../../platform/refusals';
import { USER_IS_STAFF, USER_MAY_CHAT, contactsAmong } from '../contacts/contacts';

const SWITCHED_OFF = 'The school has turned off one-to-one chat with students.';
const STUDENTS_ALONE = 'Students cannot chat one to one, so this group is paused until someone else joins.';
const PERSON_GONE = 'This person is no longer at the school.';
const NOT_OWN_STUDENT = 'This student is not in any of your batches.';

/** What decides whether a thread can be written to. */
export interface Company {
  name: string | null;
  present: { id: string; isStudent: boolean }[];
}

/** Up to three members of `threads` who can still chat: enough to tell whether two people are alone. */
export const PRESENT = sql<Company['present']>`(
  select coalesce(json_agg(present), '[]') from (
    select users.id, not ${USER_IS_STAFF} as is_student
    from thread_members as member join users on users.id = member.user_id
    where member.thread_id = threads.id and ${USER_MAY_CHAT}
    limit 3
  ) as present
)`;

/** For each thread, why the actor cannot write to it, or null if they can. */
export async function closedReasons(
  db: Db,
  now: string,
  actor: Actor,
  threads: readonly Company[],
): Promise<(string | null)[]> {
  const studentIds = threads.flatMap((thread) => addressedStudent(actor, thread) ?? []);
  const ownStudents = await contactsAmong(db, now, actor, studentIds, 'direct');
  return threads.map((thread) => closedReason(actor, thread, ownStudents));
}

export async function assertOpen(db: Db, now: string, actor: Actor, thread: Company): Promise<void> {
  const [reason] = await closedReasons(db, now, actor, [thread]);
  if (reason) throw forbidden(reason);
}

function closedReason(actor: Actor, thread: Company, ownStudents: Set<string>): string | null {
  if (thread.present.length !== 2) return thread.name === null ? PERSON_GONE : null;

  const students = thread.present.filter((member) => member.isStudent).length;
  if (students === 2) return STUDENTS_ALONE;
  if (students === 1 && !actor.school.studentDirectChat) return SWITCHED_OFF;

  const studentId = addressedStudent(actor, thread);
  return studentId && !ownStudents.has(studentId) ? NOT_OWN_STUDENT : null;
}

/** A student may answer in any thread, but whoever is alone with one, even in a group, must have them as a contact. */
function addressedStudent(actor: Actor, { present }: Company): string | undefined {
  if (present.length !== 2) return undefined;
  return present.find((member) => member.isStudent && member.id !== actor.id)?.id;
}

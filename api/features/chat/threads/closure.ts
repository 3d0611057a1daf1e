import { sql } from 'kysely';
import { msg, sayTo, type Message } from '../../../../languages/server';
import type { Actor } from '../../../platform/access/permissions';
import type { Db } from '../../../platform/db/database';
import { forbidden } from '../../../platform/refusals';
import { contactsAmong } from '../contacts/contacts';
import { USER_IS_GUARDIAN, USER_IS_STUDENT, USER_MAY_CHAT } from '../contacts/roles';
import type { ThreadState } from '../shapes';
import { THREAD_STATE } from './state';

const SWITCHED_OFF = msg('The school has turned off one-to-one chat with students.');
const STUDENTS_ALONE = msg(
  'Students cannot chat one to one, so this group is paused until a member of staff joins.',
);
const PERSON_GONE = msg('This person is no longer at the school.');
const NOT_OWN_STUDENT = msg('This student is not in any of your batches.');
const NOT_OWN_FAMILY = msg(
  "A guardian can chat only with their children's current teachers and coordinators.",
);
const STATE_REASONS = {
  PAUSED: msg(
    'Students cannot chat without an adult, so this group is paused until a member of staff joins.',
  ),
  CLOSED: msg('An admin has closed this group.'),
  ARCHIVED: msg("This group's batch is archived, so it can only be read."),
};

/** What decides whether a thread can be written to. */
export interface WriteConditions {
  name: string | null;
  state: ThreadState;
  present: { id: string; isStudent: boolean; isGuardian: boolean }[];
}

/** Up to three members of `threads` who can still chat: enough to tell whether two people are alone. */
const PRESENT = sql<WriteConditions['present']>`(
  select coalesce(json_agg(present), '[]') from (
    select users.id, ${USER_IS_STUDENT} as is_student, ${USER_IS_GUARDIAN} as is_guardian
    from thread_members as member join users on users.id = member.user_id
    where member.thread_id = threads.id and ${USER_MAY_CHAT}
    limit 3
  ) as present
)`;

/** Selects the `WriteConditions` of the row of `threads`. */
export const WRITE_CONDITIONS = ['threads.name', THREAD_STATE.as('state'), PRESENT.as('present')] as const;

/** For each thread, why the actor cannot write to it, or null if they can. */
export async function closedReasons(
  db: Db,
  now: string,
  actor: Actor,
  threads: readonly WriteConditions[],
): Promise<(string | null)[]> {
  const requiredIds = threads.flatMap((thread) => requiredContact(actor, thread) ?? []);
  const contacts = await contactsAmong(db, now, actor, requiredIds, 'direct');
  return threads.map((thread) => {
    const reason = closedReason(actor, thread, contacts);
    return reason && sayTo(actor, reason);
  });
}

export async function assertOpen(db: Db, now: string, actor: Actor, thread: WriteConditions): Promise<void> {
  const [reason] = await closedReasons(db, now, actor, [thread]);
  if (reason) throw forbidden(reason);
}

function closedReason(actor: Actor, thread: WriteConditions, contacts: Set<string>): Message | null {
  const { name, state, present } = thread;
  const students = present.filter((member) => member.isStudent).length;
  if (state === 'PAUSED' && students === 2) return STUDENTS_ALONE;
  if (state !== 'OPEN') return STATE_REASONS[state];
  if (present.length !== 2) return name === null ? PERSON_GONE : null;

  // Two students can also be left in a direct thread, by a change of roles.
  if (students === 2) return STUDENTS_ALONE;
  if (students === 1 && !actor.school.studentDirectChat) return SWITCHED_OFF;

  const requiredId = requiredContact(actor, thread);
  if (!requiredId || contacts.has(requiredId)) return null;
  return present.some((member) => member.isGuardian) ? NOT_OWN_FAMILY : NOT_OWN_STUDENT;
}

/**
 * Whom the actor must have as a contact to write here. Whoever is alone with a student, even in a group, must have them,
 * though the student may always answer. In a guardian's thread, each must have the other.
 */
function requiredContact(actor: Actor, { present }: WriteConditions): string | undefined {
  if (present.length !== 2) return undefined;
  const other = present.find((member) => member.id !== actor.id);
  return other?.isStudent || present.some((member) => member.isGuardian) ? other?.id : undefined;
}

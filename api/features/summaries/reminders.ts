import type { Actor } from '../../platform/access/permissions';
import type { Transaction } from '../../platform/actions/transaction';
import type { Letter } from '../../platform/mail/queue';
import { conflict, Refusal } from '../../platform/refusals';
import { HOUR, shift } from '../../platform/time';
import { queueMail, type Recipient } from '../accounts';
import { showInstant } from '../classes';
import { MISSING } from '../lookups';
import { readPerson } from './publish';
import { listSummaries } from './queries';
import type { Summary, SummaryReminder } from './shapes';

const MAX_LISTED = 20;

/** Mails a teacher the missing summaries that the actor oversees, and tells their open screens. */
export async function remindTeacher(
  tx: Transaction,
  actor: Actor,
  teacherId: string,
): Promise<SummaryReminder> {
  const { nodes: missing, totalCount: count } = await listSummaries(
    { ...tx, actor },
    {
      scope: 'OVERSEEN',
      teacherId,
      statuses: [...MISSING],
      locked: false,
      order: 'OLDEST_FIRST',
      first: MAX_LISTED,
    },
  );
  const teacher = missing[0]?.meeting.teacher;
  if (!teacher) throw new Refusal('NOT_FOUND', 'This teacher has no missing summary for you to ask for.');
  await assertActive(tx, teacher);
  await takeTurnToRemind(tx, teacher);

  await queueMail(tx, [teacher.id], (recipient) => compose(tx, actor, recipient, missing, count));
  tx.emit({
    stream: 'summary',
    type: 'SummariesRequested',
    payload: { count, requestedBy: await readPerson(tx, actor.id), at: tx.now },
    audience: [teacher.id],
  });
  return { teacher, count, sentAt: tx.now };
}

type Teacher = Pick<Recipient, 'id' | 'name'>;

async function assertActive(tx: Transaction, teacher: Teacher): Promise<void> {
  const { active } = await tx.db
    .selectFrom('users')
    .select('active')
    .where('id', '=', teacher.id)
    .executeTakeFirstOrThrow();
  if (!active) throw conflict(`${teacher.name} has been deactivated. An admin can write these summaries.`);
}

/** Several coordinators share each teacher, who should not get a mail from every one of them. */
async function takeTurnToRemind(tx: Transaction, teacher: Teacher): Promise<void> {
  const turn = await tx.db
    .insertInto('summaryReminders')
    .values({ teacherId: teacher.id, sentAt: tx.now })
    .onConflict((existing) =>
      existing
        .column('teacherId')
        .doUpdateSet({ sentAt: tx.now })
        .where('summaryReminders.sentAt', '<=', shift(tx.now, -HOUR)),
    )
    .returning('teacherId')
    .executeTakeFirst();
  if (!turn) throw conflict(`${teacher.name} was already reminded within the last hour.`);
}

function compose(
  tx: Transaction,
  sender: Actor,
  teacher: Recipient,
  missing: Summary[],
  count: number,
): Letter {
  const lines = missing.map(
    ({ meeting }) =>
      `- ${showInstant(meeting.start, teacher.timeZone)}  ${meeting.name}, ${meeting.batch.name}`,
  );
  if (count > missing.length) lines.push(`- and ${count - missing.length} more`);
  return {
    subject:
      count === 1 ? 'A class summary is waiting for you' : `${count} class summaries are waiting for you`,
    body: [
      `Hello ${teacher.name},`,
      `${sender.name} asks you to write up these classes (times are in ${teacher.timeZone}):`,
      lines.join('\n'),
      `${tx.settings.publicUrl}/summaries`,
    ].join('\n\n'),
  };
}

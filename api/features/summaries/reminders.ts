import { msg } from '../../../languages/server';
import type { Actor } from '../../platform/access/permissions';
import { announce, type Transaction } from '../../platform/actions/transaction';
import { isAnyOf } from '../../platform/db/expressions';
import { conflict, Refusal } from '../../platform/refusals';
import { HOUR, shift } from '../../platform/time';
import type { Person } from '../accounts';
import { WRITABLE } from '../lookups';
import type { OwedSummary } from './facts';
import { matchingSummaries } from './filter';
import { lockMeetings } from './follow-meetings';
import { readPerson } from './publish';
import type { SummaryReminder } from './shapes';

/** Asks a teacher for the missing and rejected summaries that the actor oversees. */
export async function remindTeacher(
  tx: Transaction,
  actor: Actor,
  teacherId: string,
): Promise<SummaryReminder> {
  const owed = await holdOwedSummaries(tx, actor, teacherId);
  if (owed.length === 0) {
    throw new Refusal('NOT_FOUND', msg('This teacher has no missing summary for you to ask for.'));
  }
  const teacher = await readPerson(tx, teacherId);
  await assertActive(tx, teacher);

  const asked = await recordReminders(tx, teacherId, owed);
  const count = asked.length;
  if (count === 0) {
    throw conflict(
      msg('{teacher} was already reminded of these within the last hour.', { teacher: teacher.name }),
    );
  }

  await announce(tx, 'SummariesRequested', { actor, teacherId, summaries: asked });
  tx.emit({
    stream: 'summary',
    type: 'SummariesRequested',
    payload: { count, requestedBy: await readPerson(tx, actor.id), at: tx.now },
    audience: [teacher.id],
  });
  return { teacher, count, sentAt: tx.now };
}

/** Call it on submitting, so that a summary which is then rejected does not count as already chased. */
export async function forgetReminder(tx: Transaction, summaryId: string): Promise<void> {
  await tx.db.deleteFrom('summaryReminders').where('summaryId', '=', summaryId).execute();
}

/** Oldest first, and locked so that none is submitted or withdrawn meanwhile. */
async function holdOwedSummaries(tx: Transaction, actor: Actor, teacherId: string): Promise<OwedSummary[]> {
  const owed = tx.db
    .selectFrom('summaries')
    .innerJoin('meetings', 'meetings.id', 'summaries.meetingId')
    .where(
      matchingSummaries(actor, tx.now, {
        scope: 'OVERSEEN',
        teacherId,
        statuses: [...WRITABLE],
        locked: false,
      }),
    );
  const meetingIds = (await owed.select('meetings.id').execute()).map(({ id }) => id);
  await lockMeetings(tx, meetingIds);

  return owed
    .innerJoin('classes', 'classes.id', 'meetings.classId')
    .innerJoin('batches', 'batches.id', 'meetings.batchId')
    .select(['summaries.id', 'summaries.status', 'meetings.startsAt'])
    .select(['classes.name as className', 'batches.name as batchName'])
    .where(isAnyOf('meetings.id', meetingIds))
    .orderBy('meetings.startsAt')
    .execute();
}

async function assertActive(tx: Transaction, teacher: Person): Promise<void> {
  const { active } = await tx.db
    .selectFrom('users')
    .select('active')
    .where('id', '=', teacher.id)
    .executeTakeFirstOrThrow();
  if (!active) {
    throw conflict(
      msg('{teacher} has been deactivated. An admin can write these summaries.', { teacher: teacher.name }),
    );
  }
}

/** Records and returns those that nobody asked this teacher for in the last hour: several people oversee each. */
async function recordReminders(
  tx: Transaction,
  teacherId: string,
  owed: OwedSummary[],
): Promise<OwedSummary[]> {
  const recorded = await tx.db
    .insertInto('summaryReminders')
    .values(owed.map(({ id }) => ({ summaryId: id, teacherId, sentAt: tx.now })))
    .onConflict((existing) =>
      existing
        .column('summaryId')
        .doUpdateSet({ teacherId, sentAt: tx.now })
        .where((row) =>
          row.or([
            row('summaryReminders.sentAt', '<=', shift(tx.now, -HOUR)),
            row('summaryReminders.teacherId', '<>', teacherId),
          ]),
        ),
    )
    .returning('summaryId')
    .execute();
  const recordedIds = new Set(recorded.map(({ summaryId }) => summaryId));
  return owed.filter(({ id }) => recordedIds.has(id));
}

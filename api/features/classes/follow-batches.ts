import { sql } from 'kysely';
import { dayText } from '../../../languages/dates';
import { msg } from '../../../languages/server';
import type { Facts } from '../../platform/actions/facts';
import type { Transaction } from '../../platform/actions/transaction';
import { badField } from '../../platform/refusals';
import { coversMeeting, type EnrolmentChange } from '../batches';
import { assertUnlocked } from '../school';
import { touchMeetings } from './series/actions';
import { archiveClasses } from './series/removal';

export async function archiveClassesOfBatch(
  tx: Transaction,
  { actor, before, after }: Facts['BatchChanged'],
): Promise<void> {
  if (!after.archived || before.archived) return;
  const classes = await tx.db.selectFrom('classes').select('id').where('batchId', '=', after.id).execute();
  const ids = classes.map((series) => series.id);
  await archiveClasses(tx, actor, ids);
}

export async function refuseIfMeetingsFallOutside(
  tx: Transaction,
  { after }: Facts['BatchChanged'],
): Promise<void> {
  const { id, startDate, endDate } = after;
  const { first, last } = await tx.db
    .selectFrom('meetings')
    .select(({ fn }) => [fn.min<string | null>('day').as('first'), fn.max<string | null>('day').as('last')])
    .where('batchId', '=', id)
    .where('status', '<>', 'CANCELLED')
    .executeTakeFirstOrThrow();
  if (first && first < startDate) {
    throw badField('startDate', msg('The batch has a meeting on {day}.', { day: dayText(first) }));
  }
  if (last && endDate && last > endDate) {
    throw badField(
      'endDate',
      msg('The batch has a meeting on {day}. End its classes earlier first.', { day: dayText(last) }),
    );
  }
}

/** Every meeting shows its batch's name. */
export async function touchMeetingsOfRenamedBatch(
  tx: Transaction,
  { before, after }: Facts['BatchChanged'],
): Promise<void> {
  if (after.name === before.name) return;
  const meetings = tx.db.selectFrom('meetings').selectAll().where('batchId', '=', after.id);
  await touchMeetings(tx, await meetings.orderBy('id').forNoKeyUpdate().execute());
}

/** Reports find a student's meetings by enrolment, so an enrolment may not gain or lose one in a locked period. */
export async function refuseIfLockedMeetingsChangeHands(
  tx: Transaction,
  { changes }: Facts['RosterChanged'],
): Promise<void> {
  const keyOf = ({ batchId, before, after }: EnrolmentChange): string =>
    [batchId, before?.from, before?.until, after?.from, after?.until].join();
  const distinct = new Map(changes.map((change) => [keyOf(change), change]));

  for (const { batchId, before, after } of distinct.values()) {
    const earliest = await tx.db
      .selectFrom('meetings')
      .select('startsAt')
      .where('batchId', '=', batchId)
      .where(before ? coversMeeting(before) : sql`false`, '<>', after ? coversMeeting(after) : sql`false`)
      .orderBy('startsAt')
      .limit(1)
      .executeTakeFirst();
    if (earliest) await assertUnlocked(tx, [earliest.startsAt]);
  }
}

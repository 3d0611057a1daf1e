import { msg } from '../../../../languages/server';
import type { Actor } from '../../../platform/access/permissions';
import { spendRate } from '../../../platform/access/rates';
import type { Transaction } from '../../../platform/actions/transaction';
import { sendSignal } from '../../../platform/events/signals';
import { notFound } from '../../../platform/refusals';
import { MINUTE, SECOND } from '../../../platform/time';
import { personAt, noteActivity } from '../../accounts';
import { inOwnThread } from '../messages/queries';
import { WRITE_CONDITIONS, assertOpen } from './closure';

const TYPING_SIGNALS_PER_MINUTE = 60;
/** Every visible tab reports once a minute, and they need not each be stored. */
const PRESENCE_PRECISION_MS = 30 * SECOND;

export async function signalTyping(tx: Transaction, actor: Actor, threadId: string): Promise<void> {
  const thread = await tx.db
    .selectFrom('threads')
    .innerJoin('users as typist', (join) => join.on('typist.id', '=', actor.id))
    .select(['threads.audienceId', ...WRITE_CONDITIONS, personAt('typist.id').as('person')])
    .where('threads.id', '=', threadId)
    .where(inOwnThread(actor, 'threads.id'))
    .executeTakeFirst();
  if (!thread) throw notFound(msg('thread'));
  await assertOpen(tx.db, tx.now, actor, thread);
  await spendRate(tx.db, tx.now, {
    key: `typing:${actor.id}`,
    limit: TYPING_SIGNALS_PER_MINUTE,
    windowMs: MINUTE,
    message: msg('You may signal typing {limit} times a minute.', { limit: TYPING_SIGNALS_PER_MINUTE }),
  });

  const payload = { threadId, person: thread.person };
  await sendSignal(tx.db, { type: 'Typing', payload, audience: { sharedId: thread.audienceId } });
}

/** Stores that the actor is using the app, and tells those who have a direct thread with them. */
export async function notePresence(tx: Transaction, actor: Actor): Promise<void> {
  if (!(await noteActivity(tx, actor.id, PRESENCE_PRECISION_MS))) return;

  const counterparts = await tx.db
    .selectFrom('threads')
    .innerJoin('threadMembers as other', 'other.threadId', 'threads.id')
    .select('other.userId')
    .where(inOwnThread(actor, 'threads.id'))
    .where('threads.pair', 'is not', null)
    .where('other.userId', '<>', actor.id)
    .execute();
  await sendSignal(tx.db, {
    type: 'PersonActive',
    payload: { personId: actor.id, lastActivity: tx.now },
    audience: counterparts.map((counterpart) => counterpart.userId),
  });
}

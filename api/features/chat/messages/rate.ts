import { msg } from '../../../../languages/server';
import type { Actor } from '../../../platform/access/permissions';
import {
  assertWithinRate,
  countUses,
  spendRate,
  type Count,
  type Rate,
} from '../../../platform/access/rates';
import type { Transaction } from '../../../platform/actions/transaction';
import { groupBy } from '../../../platform/group-by';
import { MINUTE } from '../../../platform/time';

/** Refuses a send that is past its sender's rate, and otherwise runs its other checks. */
type WithinRate = <Result>(sender: Actor, check: () => Promise<Result>) => Promise<Result>;

function keyOf(actor: Actor): string {
  return `messages:${actor.id}`;
}

function messageRate(tx: Transaction, actor: Actor): Rate {
  const limit = tx.settings.rates.messagesPerMinute;
  const message = msg('You may send {limit, number} messages a minute.', { limit });
  return { key: keyOf(actor), limit, windowMs: MINUTE, message };
}

/** An edit reaches as many people as a new message does, so it counts as one. */
export function spendMessageRate(tx: Transaction, actor: Actor): Promise<void> {
  return spendRate(tx.db, tx.now, messageRate(tx, actor));
}

/** Counts a group's sends at once. Each is then judged as if it had come alone, and a refused one takes no other's place. */
export async function countMessages(tx: Transaction, senders: readonly Actor[]): Promise<WithinRate> {
  const unaccepted = new Map([...groupBy(senders, keyOf)].map(([key, theirs]) => [key, theirs.length]));
  const totals = await countUses(tx.db, tx.now, MINUTE, unaccepted);

  return async (sender, check) => {
    const key = keyOf(sender);
    const { count, resetsAt } = totals.get(key) as Count;
    const others = (unaccepted.get(key) as number) - 1;
    assertWithinRate(tx.now, messageRate(tx, sender), { count: count - others, resetsAt });
    const result = await check();
    unaccepted.set(key, others);
    return result;
  };
}

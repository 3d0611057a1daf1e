import type { Actor } from '../../api/platform/access/permissions';
import type { Transaction } from '../../api/platform/actions/transaction';
import { DAY, shift } from '../../api/platform/time';
import type { PersonKey } from './sample-people';

export const FOUNDED_AGO_MS = 40 * DAY;

/** What each part of the sample school is played out on. */
export interface Stage {
  tx: Transaction;
  cast: Record<PersonKey, Actor>;
}

/** The same transaction with its clock turned back, so that the sample has a past. */
export function at(tx: Transaction, instant: string): Transaction {
  return { ...tx, now: instant < tx.now ? instant : tx.now };
}

export function ago(tx: Transaction, milliseconds: number): Transaction {
  return at(tx, shift(tx.now, -milliseconds));
}

export function actorById({ cast }: Stage, id: string): Actor {
  return required(Object.values(cast).find((actor) => actor.id === id));
}

/** Goes round the list, so that any number picks something. */
export function pick<Item>(items: readonly Item[], index: number): Item {
  return required(items[index % items.length]);
}

export function required<Value>(value: Value | null | undefined): Value {
  if (value == null) throw new Error('The sample school refers to something that it does not have.');
  return value;
}

import { sql, type Expression, type Selectable, type SqlBool, type Updateable } from 'kysely';
import type { Services } from '../actions/transaction';
import type { Db } from '../db/database';
import type { Tables } from '../db/tables';
import type { DeliveryColumns } from './tables';

/** The tables that have the columns of a queue. */
export type QueueTable = {
  [Name in keyof Tables]: keyof DeliveryColumns extends keyof Tables[Name] ? Name : never;
}[keyof Tables];

export type Item<Table extends QueueTable> = Selectable<Tables[Table]> & Selectable<DeliveryColumns>;

export interface Failure {
  /**
   * - `deferred`: this item may get through later.
   * - `refused`: this item never will.
   * - `blocked`: no item would get through just now, so the whole queue pauses.
   */
  kind: 'deferred' | 'refused' | 'blocked';
  /** Shown to admins, so it holds no secret. */
  reason: string;
  /** It failed before the service was asked. */
  isLocal?: true;
}

/** An item that is held back as it is about to leave. One that is dropped is deleted, and one that waits loses no attempt. */
export type Withheld = { kind: 'dropped' } | { kind: 'postponed'; until: string };

export type Outcome<Table extends QueueTable> =
  Failure | Withheld | { kind: 'delivered'; status: Item<Table>['status'] };

/** A connection to wherever the items go. It lasts for one run of the job. */
export interface Sender<Table extends QueueTable> {
  /** If it rejects, the item is tried again later. After a crash, it may be given an item that it has already sent. */
  send(item: Item<Table>): Promise<Outcome<Table>>;
  close(): void;
}

/** Rows that an action writes in its transaction, and that `deliveryJob` then hands to an outside service. */
export interface Queue<Table extends QueueTable> {
  table: Table;
  /** How many items are sent at once, over all nodes. */
  concurrency: number;
  /** The wait after each failed attempt. When these run out, the item has failed. */
  retryAfterMs: readonly number[];
  /** Also set on an item once it is delivered or has failed, to erase its secrets. */
  whenFinished?: Updateable<Tables[Table]>;
  /** Items that have lost their use before their `expiresAt`. */
  isObsolete?: Expression<SqlBool>;
  openSender(services: Services): Sender<Table>;
}

export function channelOf(table: QueueTable): string {
  return `classwire_${table}`;
}

/** Starts sending at once, or when the transaction commits. */
export async function wakeDelivery(db: Db, table: QueueTable): Promise<void> {
  await sql`select pg_notify(${channelOf(table)}, '')`.execute(db);
}

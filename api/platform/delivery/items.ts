import { sql, type Kysely, type Updateable } from 'kysely';
import type { Services } from '../actions/transaction';
import type { Db } from '../db/database';
import { MINUTE, shift } from '../time';
import type { Failure, Item, Outcome, Queue, QueueTable, Sender } from './queue';
import type { DeliveryColumns } from './tables';

/** After this, an item that a crashed node had claimed is due again. */
const CLAIM_MS = 10 * MINUTE;
const EXPIRED = 'Not sent, as it was out of date before it could leave.';
const UNPREPARED: Failure = { kind: 'deferred', reason: 'It could not be prepared.', isLocal: true };

type Change = Updateable<DeliveryColumns>;

/** Kysely cannot check a query against a table that is a type parameter, so this shows only the shared columns. */
function withSharedColumns(db: Db): Kysely<Record<string, DeliveryColumns>> {
  return db as unknown as Kysely<Record<string, DeliveryColumns>>;
}

function finished<Table extends QueueTable>(queue: Queue<Table>, change: Change): Change {
  return { ...queue.whenFinished, ...change };
}

export async function expireItems<Table extends QueueTable>(
  db: Db,
  queue: Queue<Table>,
  now: string,
): Promise<void> {
  await withSharedColumns(db)
    .updateTable<string>(queue.table)
    .set(finished(queue, { status: 'FAILED', failure: EXPIRED }))
    .where('status', '=', 'QUEUED')
    .where(sql<boolean>`(expires_at <= ${now} or ${queue.isObsolete ?? sql`false`})`)
    .execute();
}

export async function hasDueItems(db: Db, table: QueueTable, now: string): Promise<boolean> {
  const due = await withSharedColumns(db)
    .selectFrom<string>(table)
    .select('id')
    .where('status', '=', 'QUEUED')
    .where('nextAttemptAt', '<=', now)
    .limit(1)
    .executeTakeFirst();
  return due !== undefined;
}

/** Takes the items that have been due longest, and counts an attempt for each. */
export async function claimItems<Table extends QueueTable>(
  db: Db,
  table: Table,
  now: string,
  limit: number,
): Promise<Item<Table>[]> {
  const { rows } = await sql<Item<Table>>`
    update ${sql.table(table)} set attempts = attempts + 1, next_attempt_at = ${shift(now, CLAIM_MS)}
    where id = any(array(
      select id from ${sql.table(table)} where status = 'QUEUED' and next_attempt_at <= ${now}
      order by next_attempt_at limit ${limit} for update skip locked
    ))
    returning *
  `.execute(db);
  return rows;
}

interface Attempt<Table extends QueueTable> {
  item: Item<Table>;
  /** Whether it is sent to find out if a paused queue can go on. */
  isProbe: boolean;
}

/** Sends an item that has been claimed, and stores what came of it. */
export async function attemptDelivery<Table extends QueueTable>(
  { database, clock, logger }: Services,
  queue: Queue<Table>,
  sender: Sender<Table>,
  attempt: Attempt<Table>,
): Promise<Outcome<Table>> {
  const { table } = queue;
  const { id } = attempt.item;
  const outcome = await sender.send(attempt.item).catch((error: Error) => {
    logger.error({ table, id, error: error.stack }, 'A delivery could not be prepared');
    return UNPREPARED;
  });
  if ('reason' in outcome) logger.warn({ table, id, ...outcome }, 'A delivery failed');

  const db = withSharedColumns(database.db);
  if (outcome.kind === 'dropped') {
    await db.deleteFrom<string>(table).where('id', '=', id).execute();
  } else {
    const change = changeAfter(queue, clock().toISOString(), attempt, outcome);
    await db.updateTable<string>(table).set(change).where('id', '=', id).execute();
  }
  return outcome;
}

function changeAfter<Table extends QueueTable>(
  queue: Queue<Table>,
  now: string,
  { item, isProbe }: Attempt<Table>,
  outcome: Exclude<Outcome<Table>, { kind: 'dropped' }>,
): Change {
  if (outcome.kind === 'delivered') return finished(queue, { status: outcome.status, failure: null });
  if (outcome.kind === 'postponed') return { attempts: item.attempts - 1, nextAttemptAt: outcome.until };

  // A blocked probe uses up no attempt, so a pause of any length fails nothing. The item that starts a pause does
  // use one: if it is blocked time after time while others get through, the fault is its own.
  const failure = outcome.reason;
  if (outcome.kind === 'blocked' && isProbe) {
    return { failure, attempts: item.attempts - 1, nextAttemptAt: shift(now, MINUTE) };
  }
  const waitMs = queue.retryAfterMs[item.attempts - 1];
  if (outcome.kind === 'refused' || waitMs === undefined) {
    return finished(queue, { status: 'FAILED', failure, nextAttemptAt: now });
  }
  return { failure, nextAttemptAt: shift(now, waitMs) };
}

import { setTimeout as delay } from 'node:timers/promises';
import { sql, type RawBuilder } from 'kysely';
import type { Services } from '../actions/transaction';
import { attemptDelivery, expireItems } from '../delivery/items';
import {
  channelOf,
  wakeDelivery,
  type Item,
  type Queue,
  type QueueTable,
  type Sender,
} from '../delivery/queue';
import type { Job } from '../jobs/job';
import { MINUTE, SECOND, shift } from '../time';

/** A stopping server waits for the run in progress, so a long queue is worked off in many short ones. */
const RUN_MS = 3 * SECOND;
const BATCH_SIZE = 20;
/** How long a batch is waited for. Its slower calls then finish in the background. */
const PATIENCE_MS = SECOND / 2;
/** After this, an item whose node stopped in the middle of the call is due again. */
const CLAIM_MS = 2 * MINUTE;

/** Its `concurrency` counts the calls of one node. Its sender's `close` must let those in progress finish. */
export interface OutboundQueue<Table extends QueueTable> extends Queue<Table> {
  /** The uuid column that says whom an item goes to. A node makes one call at a time to each. */
  receiverColumn: string;
  /**
   * For a queue with few receivers and long backlogs: selects the ids of those that may be called, no more than
   * `concurrency`. They take turns, so that no backlog holds up another, and the items of the rest wait.
   */
  receivers?: RawBuilder<unknown>;
  /** Runs once an attempt's outcome is stored. */
  afterAttempt?(services: Services, item: Item<Table>): Promise<void>;
}

type Claimed<Table extends QueueTable> = Item<Table> & { receiverId: string };

interface Run<Table extends QueueTable> {
  services: Services;
  queue: OutboundQueue<Table>;
  sender: Sender<Table>;
  /** Those whom this node is calling, also from earlier runs. */
  busyReceivers: Set<string>;
}

/**
 * Works off a queue whose items go to many receivers. Unlike `deliveryJob`, which serves one service, it never
 * pauses and never waits for a slow call: one receiver's trouble holds up only that receiver's items.
 */
export function outboundJob<Table extends QueueTable>(name: string, queue: OutboundQueue<Table>): Job {
  const busyReceiversByNode = new WeakMap<Services, Set<string>>();
  return {
    name,
    everyMs: 15 * SECOND,
    wakeOn: channelOf(queue.table),
    async run(services) {
      const busyReceivers = busyReceiversByNode.get(services) ?? new Set();
      busyReceiversByNode.set(services, busyReceivers);
      await expireItems(services.database.db, queue, services.clock().toISOString());

      const sender = queue.openSender(services);
      try {
        await sendForOneRun({ services, queue, sender, busyReceivers });
      } finally {
        sender.close();
      }
    },
  };
}

async function sendForOneRun<Table extends QueueTable>(run: Run<Table>): Promise<void> {
  const endsAt = performance.now() + RUN_MS;
  while (performance.now() < endsAt) {
    const items = await claimOneForEachReceiver(run);
    if (items.length === 0) return;
    await sendBatch(run, items);
  }
  await wakeDelivery(run.services.database.db, run.queue.table);
}

async function claimOneForEachReceiver<Table extends QueueTable>({
  services: { database, clock },
  queue,
  busyReceivers,
}: Run<Table>): Promise<Claimed<Table>[]> {
  const now = clock().toISOString();
  const table = sql.table(queue.table);
  const receiver = sql.ref(queue.receiverColumn);
  const isDue = sql`status = 'QUEUED' and next_attempt_at <= ${now}`;
  const busy = sql`${[...busyReceivers]}::uuid[]`;
  const chosen = queue.receivers
    ? sql`
      select due.id from (${queue.receivers}) as receivers, lateral (
        select id from ${table} where ${isDue} and ${receiver} = receivers.id
        order by next_attempt_at limit 1 for update skip locked
      ) as due where receivers.id <> all(${busy})`
    : sql`
      select distinct on (${receiver}) id from (
        select id, ${receiver}, next_attempt_at from ${table} where ${isDue} and ${receiver} <> all(${busy})
        order by next_attempt_at limit ${Math.min(BATCH_SIZE, queue.concurrency - busyReceivers.size)}
        for update skip locked
      ) as due order by ${receiver}, next_attempt_at`;
  const { rows } = await sql<Claimed<Table>>`
    update ${table} set attempts = attempts + 1, next_attempt_at = ${shift(now, CLAIM_MS)}
    where id = any(array(${chosen}))
    returning *, ${receiver} as receiver_id
  `.execute(database.db);
  return rows;
}

async function sendBatch<Table extends QueueTable>(
  { services, queue, sender, busyReceivers }: Run<Table>,
  items: Claimed<Table>[],
): Promise<void> {
  const { database, logger } = services;
  const { table } = queue;
  let isAwaited = true;

  async function send(item: Claimed<Table>): Promise<void> {
    busyReceivers.add(item.receiverId);
    try {
      await attemptDelivery(services, queue, sender, { item, isProbe: false });
      await queue.afterAttempt?.(services, item);
    } finally {
      busyReceivers.delete(item.receiverId);
    }
    // The run may have ended meanwhile, leaving this receiver's other items behind.
    if (!isAwaited) await wakeDelivery(database.db, table);
  }

  function report(error: Error): void {
    logger.error({ table, error: error.stack }, 'A delivery was interrupted, and will be tried again');
  }

  const calls = items.map((item) => send(item).catch(report));
  await Promise.race([Promise.all(calls), delay(PATIENCE_MS)]);
  isAwaited = false;
}

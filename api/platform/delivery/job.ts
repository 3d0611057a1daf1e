import type { Services } from '../actions/transaction';
import type { Job } from '../jobs/job';
import { SECOND } from '../time';
import { attemptDelivery, claimItems, expireItems, hasDueItems } from './items';
import { withLease } from './lease';
import { pauseQueue, readPause, resumeQueue } from './pause';
import { channelOf, wakeDelivery, type Outcome, type Queue, type QueueTable, type Sender } from './queue';

/** A stopping server waits for the run in progress, so a long queue is worked off in many short ones. */
const RUN_MS = 3 * SECOND;

export function deliveryJob<Table extends QueueTable>(name: string, queue: Queue<Table>): Job {
  return {
    name,
    everyMs: 30 * SECOND,
    wakeOn: channelOf(queue.table),
    async run(services) {
      const { db } = services.database;
      const now = services.clock().toISOString();
      await expireItems(db, queue, now);
      if (!(await canSend(services, queue.table))) return;

      const hasRun = await withLease(db, queue.table, now, () => sendForOneRun(services, queue));
      // Checked after the lease has ended: a node that was woken meanwhile has left its items to this one.
      if (hasRun && (await canSend(services, queue.table))) await wakeDelivery(db, queue.table);
    },
  };
}

async function canSend({ database: { db }, clock }: Services, table: QueueTable): Promise<boolean> {
  const now = clock().toISOString();
  const pause = await readPause(db, table);
  return (!pause || pause.probeAt <= now) && hasDueItems(db, table, now);
}

async function sendForOneRun<Table extends QueueTable>(
  services: Services,
  queue: Queue<Table>,
): Promise<void> {
  const sender = queue.openSender(services);
  const endsAt = performance.now() + RUN_MS;
  try {
    let goesOn = true;
    while (goesOn && performance.now() < endsAt) goesOn = await sendBatch(services, queue, sender);
  } finally {
    sender.close();
  }
}

/** Returns whether there may be more to send now. */
async function sendBatch<Table extends QueueTable>(
  services: Services,
  queue: Queue<Table>,
  sender: Sender<Table>,
): Promise<boolean> {
  const { database, clock, logger } = services;
  const { db } = database;
  const { table } = queue;
  const now = (): string => clock().toISOString();
  const pause = await readPause(db, table);
  if (pause && pause.probeAt > now()) return false;

  const isProbe = pause !== undefined;
  const items = await claimItems(db, table, now(), isProbe ? 1 : queue.concurrency);
  if (items.length === 0) return false;

  const outcomes = await Promise.all(
    items.map((item) => attemptDelivery(services, queue, sender, { item, isProbe })),
  );

  for (const outcome of outcomes) {
    if (outcome.kind !== 'blocked') continue;
    if (!isProbe) logger.error({ table, reason: outcome.reason }, 'Delivery is paused');
    await pauseQueue(db, table, now(), outcome.reason);
    return false;
  }
  if (isProbe && outcomes.some(isFromService)) {
    logger.info({ table }, 'Delivery has resumed');
    await resumeQueue(db, table);
  }
  return true;
}

/** An item that never reached the service says nothing of whether it works again. */
function isFromService<Table extends QueueTable>(outcome: Outcome<Table>): boolean {
  return 'reason' in outcome ? !outcome.isLocal : outcome.kind === 'delivered';
}

import type { VapidKeys } from 'web-push';
import type { Services } from '../../platform/actions/transaction';
import type { Db } from '../../platform/db/database';
import type { Item, Outcome, Sender, Withheld } from '../../platform/delivery/queue';
import type { Job } from '../../platform/jobs/job';
import { openOutboundClient, type OutboundResult } from '../../platform/outbound/client';
import { outboundJob } from '../../platform/outbound/job';
import { HOUR, MINUTE, SECOND } from '../../platform/time';
import { ensureVapidKeys } from './keys';
import type { Push } from './queue';
import { postPush } from './send';
import type { SubscriptionInput } from './shapes';

interface GoAhead {
  kind: 'due';
  /** Takes the place of the queued one. */
  title?: string;
  /** The number for the app's badge. */
  unread?: number;
  /** A device that is off until then does not get it. */
  staleAt?: string | null;
}

/** Asked just before each attempt, for each of the person's browsers. */
export type IsStillDue = (
  services: Services,
  push: Pick<Push, 'userId' | 'kind' | 'subjectId' | 'title' | 'link' | 'tag'>,
) => Promise<GoAhead | Withheld> | GoAhead | Withheld;

const DROPPED: Withheld = { kind: 'dropped' };

export function deliverPushes(isStillDue: IsStillDue): Job {
  const job = outboundJob('deliver-pushes', {
    table: 'pushes',
    receiverColumn: 'subscriptionId',
    concurrency: 200,
    retryAfterMs: [MINUTE, 5 * MINUTE, 15 * MINUTE, HOUR, 3 * HOUR],
    openSender: (services) => openSender(services, isStillDue),
  });
  return {
    ...job,
    async run(services) {
      const { db } = services.database;
      // The job runs at start, so even a new school's first backup holds the keys.
      await ensureVapidKeys(db);
      await job.run(services);
      await db.deleteFrom('pushes').where('status', '<>', 'QUEUED').execute();
    },
  };
}

function openSender(services: Services, isStillDue: IsStillDue): Sender<'pushes'> {
  const { database, settings, clock } = services;
  const { db } = database;
  const client = openOutboundClient(settings);
  const calls: Promise<unknown>[] = [];
  let keys: Promise<VapidKeys> | undefined;

  async function attempt(push: Item<'pushes'>): Promise<Outcome<'pushes'>> {
    const verdict = await isStillDue(services, push);
    if (verdict.kind !== 'due') return verdict;

    const subscription = await findSubscription(db, push.subscriptionId, clock().toISOString());
    const endsAt = verdict.staleAt ?? push.expiresAt;
    const ttlSeconds = Math.ceil((Date.parse(endsAt) - clock().getTime()) / SECOND);
    if (!subscription || ttlSeconds <= 0) return DROPPED;

    const { title = push.title, unread } = verdict;
    // Without a tag of its own, its id keeps a push that is sent twice from being shown twice.
    const payload = { title, link: push.link, tag: push.tag ?? push.id, unread };
    keys ??= ensureVapidKeys(db);
    const result = await postPush(
      client,
      { settings, keys: await keys },
      { subscription, payload, ttlSeconds },
    );
    if (!isGone(result)) return outcomeOf(result);

    await db.deleteFrom('pushSubscriptions').where('endpoint', '=', subscription.endpoint).execute();
    return DROPPED;
  }

  return {
    send(push) {
      const call = attempt(push);
      calls.push(call);
      return call;
    },
    close: () => void Promise.allSettled(calls).then(() => client.close()),
  };
}

/** A login that has run out counts as ended, though its row may stay for another hour. */
function findSubscription(db: Db, id: string, now: string): Promise<SubscriptionInput | undefined> {
  return db
    .selectFrom('pushSubscriptions')
    .innerJoin('logins', 'logins.id', 'loginId')
    .select(['endpoint', 'p256dh', 'auth'])
    .where('pushSubscriptions.id', '=', id)
    .where('logins.expiresAt', '>', now)
    .executeTakeFirst();
}

function isGone(result: OutboundResult): boolean {
  return result.kind === 'answered' && [404, 410].includes(result.status);
}

function outcomeOf(result: OutboundResult): Outcome<'pushes'> {
  if (result.kind !== 'answered') {
    return { kind: result.kind === 'refused' ? 'refused' : 'deferred', reason: result.reason };
  }
  const { status } = result;
  if (status >= 200 && status < 300) return { kind: 'delivered', status: 'SENT' };
  const mayPassLater = status === 408 || status === 429 || status >= 500;
  return { kind: mayPassLater ? 'deferred' : 'refused', reason: `The push service answered ${status}.` };
}

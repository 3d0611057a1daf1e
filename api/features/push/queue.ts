import { sql } from 'kysely';
import type { Facts } from '../../platform/actions/facts';
import type { Transaction } from '../../platform/actions/transaction';
import { wakeDelivery } from '../../platform/delivery/queue';
import { withNameReplaced } from '../../platform/mail/forget';
import { HOUR, shift } from '../../platform/time';

const LIFETIME_MS = 24 * HOUR;

export interface Push {
  userId: string;
  /** With `subjectId`, what `isStillDue` is asked about. Neither leaves the server. */
  kind: string;
  subjectId: string | null;
  title: string;
  /** The path in the app that a click opens. */
  link: string;
  /** It replaces an earlier push with the same tag, in the queue and on the device. */
  tag?: string | null;
  /** Now, unless given. */
  dueAt?: string | null;
}

/** Queues each push for each of its person's subscribed browsers. Somebody who has none costs no row. */
export async function queuePushes(tx: Transaction, pushes: readonly Push[]): Promise<void> {
  if (pushes.length === 0) return;

  const rows = pushes.map((push) => {
    const dueAt = push.dueAt ?? tx.now;
    return { ...push, dueAt, expiresAt: shift(dueAt, LIFETIME_MS) };
  });
  // The lock skips a subscription that is being removed, whose foreign key would otherwise fail the whole action.
  const queued = await sql`
    with added as (
      insert into pushes (subscription_id, user_id, kind, subject_id, title, link, tag, next_attempt_at, expires_at)
      select subscription.id, "userId", kind, "subjectId", title, link, tag, "dueAt", "expiresAt"
      from json_to_recordset(${JSON.stringify(rows)}::json) as push (
        "userId" uuid, kind text, "subjectId" text, title text, link text, tag text, "dueAt" timestamptz, "expiresAt" timestamptz
      )
      join logins on logins.user_id = "userId"
      join push_subscriptions as subscription on subscription.login_id = logins.id
      for key share of subscription
      returning subscription_id, tag
    ), replaced as (
      delete from pushes using added where pushes.subscription_id = added.subscription_id and pushes.tag = added.tag
    )
    select tag from added limit 1
  `.execute(tx.db);
  if (queued.rows.length > 0) await wakeDelivery(tx.db, 'pushes');
}

/** Their own pushes went with their logins. Those that wait for other people may name them. */
export async function eraseFromPushes(tx: Transaction, person: Facts['PersonErased']): Promise<void> {
  await tx.db
    .updateTable('pushes')
    .set({ title: withNameReplaced('title', person) })
    .where(sql<boolean>`strpos(title, ${person.name}) > 0`)
    .execute();
}

import { sql } from 'kysely';
import type { Facts } from '../../platform/actions/facts';
import type { Transaction } from '../../platform/actions/transaction';
import { wakeDelivery } from '../../platform/delivery/queue';
import { HOUR, shift } from '../../platform/time';

const DEFAULT_LIFETIME_MS = 24 * HOUR;
/** A push service takes 4 kB, and a lock screen shows far less than this. */
const MAX_TITLE_LENGTH = 300;

export interface Push {
  userId: string;
  /** With `subjectId`, what `isStillDue` is asked about. Neither leaves the server. */
  kind: string;
  subjectId: string | null;
  title: string;
  /** The path in the app that a click opens. */
  link: string;
  /** On the device, it replaces an earlier push with the same tag. */
  tag?: string | null;
  /** Now, unless given. */
  dueAt?: string | null;
  /** A day after it is due, unless given. */
  expiresAt?: string | null;
}

/** Queues each push for each of its person's subscribed browsers. Somebody who has none costs no row. */
export async function queuePushes(tx: Transaction, pushes: readonly Push[]): Promise<void> {
  if (pushes.length === 0) return;

  const rows = pushes.map((push) => {
    const dueAt = push.dueAt ?? tx.now;
    return { ...push, dueAt, expiresAt: push.expiresAt ?? shift(dueAt, DEFAULT_LIFETIME_MS) };
  });
  // The lock skips a subscription that is being removed, whose foreign key would otherwise fail the whole action.
  const { numAffectedRows } = await sql`
    insert into pushes (subscription_id, user_id, kind, subject_id, title, link, tag, next_attempt_at, expires_at)
    select subscription.id, "userId", kind, "subjectId", left(title, ${MAX_TITLE_LENGTH}), link, tag, "dueAt", "expiresAt"
    from json_to_recordset(${JSON.stringify(rows)}::json) as push (
      "userId" uuid, kind text, "subjectId" text, title text, link text, tag text, "dueAt" timestamptz, "expiresAt" timestamptz
    )
    join logins on logins.user_id = "userId"
    join push_subscriptions as subscription on subscription.login_id = logins.id
    for key share of subscription
  `.execute(tx.db);
  if (numAffectedRows) await wakeDelivery(tx.db, 'pushes');
}

/** Their own pushes went with their logins. Those that wait for other people may name them. */
export async function eraseFromPushes(
  tx: Transaction,
  { name, newName }: Facts['PersonErased'],
): Promise<void> {
  await tx.db
    .updateTable('pushes')
    .set({ title: sql`replace(title, ${name}, ${newName})` })
    .where(sql<boolean>`strpos(title, ${name}) > 0`)
    .execute();
}

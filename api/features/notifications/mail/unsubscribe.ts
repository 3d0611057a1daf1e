import { createHmac } from 'node:crypto';
import { sql } from 'kysely';
import { msg, type Message } from '../../../../languages/server';
import type { Transaction } from '../../../platform/actions/transaction';
import type { Db } from '../../../platform/db/database';
import { isAnyOf } from '../../../platform/db/expressions';
import type { Unsubscribing } from '../../../platform/mail/layout';
import { notFound } from '../../../platform/refusals';
import { hashSecret, isSameSecret } from '../../../platform/secrets';
import type { ApiSettings } from '../../../platform/settings';
import { idShape } from '../../../platform/shapes';
import type { Inbox } from '../../families';
import { KINDS, isKindName, type KindName } from '../kinds';
import { usersWithProfiles, wants } from '../profiles';
import { saveSettings } from '../settings';

/** Whose choice counts: a person's, by id, or that of a student's contact who has no account, by a hash of the address. */
function subscriberOf({ userId, address, people }: Inbox): string {
  const isContact = people.some((person) => person.id === userId && !person.isReader);
  return isContact ? hashSecret(address) : userId;
}

export async function thoseSubscribed(db: Db, kind: KindName, inboxes: readonly Inbox[]): Promise<Inbox[]> {
  const userIds = inboxes.map(({ userId }) => userId);
  const unsubscribed = await usersWithProfiles(db)
    .select(sql<string>`users.id::text`.as('subscriber'))
    .where(isAnyOf('users.id', userIds))
    .where(sql<boolean>`not ${wants(kind, 'mail')}`)
    .unionAll(db.selectFrom('contactOptOuts').select('addressHash as subscriber').where('kind', '=', kind))
    .execute();
  const leftOut = new Set(unsubscribed.map(({ subscriber }) => subscriber));
  return inboxes.filter((inbox) => !leftOut.has(subscriberOf(inbox)));
}

/** The token needs no row and never expires. All that it can do is turn off one kind of mail. */
export async function unsubscribeLinks(
  db: Db,
  settings: ApiSettings,
  kind: KindName,
  inbox: Inbox,
): Promise<Unsubscribing> {
  const token = await signedToken(db, subscriberOf(inbox), kind);
  return {
    oneClickUrl: `${settings.publicUrl}/api/notifications/unsubscribe/${token}`,
    pageUrl: unsubscribePage(settings, token),
  };
}

export function unsubscribePage({ publicUrl }: ApiSettings, token: string): string {
  return `${publicUrl}/unsubscribe?token=${encodeURIComponent(token)}`;
}

/** Answers the name of the kind of mail. */
export async function unsubscribe(
  tx: Transaction,
  token: string,
  identify: (userId: string) => void,
): Promise<Message> {
  const [subscriber = '', kind = ''] = token.split('~');
  if (!isKindName(kind) || !isSameSecret(token, await signedToken(tx.db, subscriber, kind))) {
    throw notFound(msg('link'));
  }

  if (idShape.safeParse(subscriber).success) {
    const user = await tx.db.selectFrom('users').select('id').where('id', '=', subscriber).executeTakeFirst();
    if (!user) throw notFound(msg('link'));
    identify(user.id);
    await saveSettings(tx, user.id, { choices: [{ kind, mail: false }] });
  } else {
    await tx.db
      .insertInto('contactOptOuts')
      .values({ addressHash: subscriber, kind })
      .onConflict((existing) => existing.doNothing())
      .execute();
  }
  return KINDS[kind].label;
}

async function signedToken(db: Db, subscriber: string, kind: KindName): Promise<string> {
  const { unsubscribeKey } = await db
    .selectFrom('notificationState')
    .select('unsubscribeKey')
    .executeTakeFirstOrThrow();
  const claim = `${subscriber}~${kind}`;
  return `${claim}~${createHmac('sha256', unsubscribeKey).update(claim).digest('base64url')}`;
}

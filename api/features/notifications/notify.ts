import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { Language } from '../../../languages/list';
import { paragraphs, translate, type Text } from '../../../languages/server';
import type { Transaction } from '../../platform/actions/transaction';
import { groupBy } from '../../platform/group-by';
import { addToOutbox, type Letter } from '../../platform/mail/queue';
import { greeting } from '../../platform/mail/wording';
import { MINUTE, shift } from '../../platform/time';
import { queuePushes } from '../push';
import { publishCounts } from './entries';
import { KINDS, isCurrent, type KindName } from './kinds';
import { afterQuietHours, lockProfiles, wants } from './profiles';

/** How long something stays unseen in the app before it is mailed. */
export const UNSEEN_MS = 10 * MINUTE;

export interface NewEntry {
  userId: string;
  subjectIds: readonly string[];
  /** It shows on lock screens, so it quotes no message and no amount. */
  title: Text;
  /** A path in the web app. */
  link: string;
  /** By default, the action that is running. */
  occasion?: string;
}

/** All of an entry but its title, as a query selects it. */
export type EntryRow = Omit<NewEntry, 'title'>;

interface Options {
  /** Is told nothing, since it is their own doing. */
  actorId?: string | null;
  /** An entry that exists for the occasion comes to the top, unread. Otherwise it is left alone. */
  renew?: boolean;
  /** Its mail does not wait to see whether the entry is read. */
  urgent?: boolean;
  /** The mail of a kind that has its own, for each person who gets an entry. */
  compose?: (reader: Reader) => Letter;
}

export interface Reader {
  name: string;
  timeZone: string;
}

/** An entry that was just made, with how and when its reader is to hear of it. */
interface MadeEntry extends Reader {
  id: string;
  userId: string;
  title: string;
  link: string;
  /** Null for someone who is not to get a push. */
  pushAt: string | null;
  /** Null for someone who is not to be mailed. */
  address: string | null;
  mailAt: string;
}

/** Puts entries under people's bells, and queues the pushes and mails that they have chosen. */
export async function notify(
  tx: Transaction,
  kind: KindName,
  entries: readonly NewEntry[],
  options: Options = {},
): Promise<void> {
  const wanted = entries.filter(({ userId }) => userId !== options.actorId);
  if (wanted.length === 0) return;
  const languages = await lockProfiles(
    tx,
    wanted.map(({ userId }) => userId),
  );
  const made = await insertEntries(tx, kind, wanted, languages, options);
  if (made.length === 0) return;

  await publishCounts(
    tx,
    made.map(({ userId }) => userId),
  );
  await pushEntries(tx, kind, made);
  await mailEntries(tx, kind, made, options);
}

/** A bulk action is one notification: whoever has several of these entries gets one that stands for them all. */
export function onePerPerson(
  entries: readonly NewEntry[],
  several: (count: number) => Pick<NewEntry, 'title' | 'link'>,
): NewEntry[] {
  return [...groupBy(entries, (entry) => entry.userId)].flatMap(([userId, theirs]) => {
    if (theirs.length === 1) return theirs;
    return { userId, subjectIds: theirs.flatMap((entry) => entry.subjectIds), ...several(theirs.length) };
  });
}

async function insertEntries(
  tx: Transaction,
  kind: KindName,
  entries: readonly NewEntry[],
  languages: ReadonlyMap<string, Language>,
  { renew, urgent }: Options,
): Promise<MadeEntry[]> {
  const action = randomUUID();
  const given = entries.map(({ userId, subjectIds, title, link, occasion = action }) => ({
    user_id: userId,
    subject_ids: subjectIds,
    occasion,
    title: translate(title, languages.get(userId) ?? 'en'),
    link,
  }));
  const onConflict = renew ? sql`update set created_at = excluded.created_at, read_at = null` : sql`nothing`;
  const { rows } = await sql<MadeEntry>`
    with made as (
      insert into notifications (user_id, kind, occasion, subject_ids, title, link, created_at)
      select user_id, ${kind}, occasion, subject_ids, title, link, ${tx.now}::timestamptz
      from jsonb_to_recordset(${JSON.stringify(given)}::text::jsonb)
        as notifications (user_id uuid, occasion text, subject_ids uuid[], title text, link text)
      where ${isCurrent(kind, tx.now)}
      on conflict (user_id, kind, occasion) do ${onConflict}
      returning id, user_id, title, link
    )
    select made.*, users.name, users.time_zone,
      case when ${wants(kind, 'push')} then ${afterQuietHours(tx.now)} end as push_at,
      case when ${wants(kind, 'mail')} then users.email end as address,
      ${afterQuietHours(shift(tx.now, urgent ? 0 : UNSEEN_MS))} as mail_at
    from made join users on users.id = made.user_id join notification_profiles using (user_id)
  `.execute(tx.db);
  return rows;
}

/** The entry's id is the tag, so that a renewed entry takes its own place on the lock screen. */
async function pushEntries(tx: Transaction, kind: KindName, entries: readonly MadeEntry[]): Promise<void> {
  const pushes = entries.flatMap(({ id, userId, title, link, pushAt }) =>
    pushAt ? { userId, kind, subjectId: id, title, link, tag: id, dueAt: pushAt } : [],
  );
  await queuePushes(tx, pushes);
}

async function mailEntries(
  tx: Transaction,
  kind: KindName,
  entries: readonly MadeEntry[],
  { compose }: Options,
): Promise<void> {
  const plainLetter = ({ name, title, link, mailAt }: MadeEntry): Letter => ({
    subject: title,
    body: paragraphs(greeting(name), title, tx.settings.publicUrl + link),
    dueAt: mailAt,
  });
  const letterOf = KINDS[kind].hasOwnMail ? compose : plainLetter;
  if (!letterOf) return;

  const mails = entries.flatMap((entry) => {
    const { id, userId, address } = entry;
    return address ? { ...letterOf(entry), userId, address, topic: { kind, entryId: id } } : [];
  });
  await addToOutbox(tx, mails);
}

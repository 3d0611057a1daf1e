import { sql } from 'kysely';
import { translate, type Text } from '../../../languages/server';
import type { Transaction } from '../actions/transaction';
import { wakeDelivery } from '../delivery/queue';
import { DAY, shift } from '../time';
import type { AttachmentRef, MailTopic } from './tables';
import { readLanguages } from './wording';

/** Plain text, so that nothing a person typed can become markup. It is stored in its reader's language. */
export interface Letter {
  subject: Text;
  body: Text;
  /** It waits until then. */
  dueAt?: string;
  /** If it has not left by then, it is dropped. */
  expiresAt?: string;
  attachment?: AttachmentRef;
}

interface AddressedLetter extends Letter {
  userId: string;
  address: string;
  topic?: MailTopic;
  aboutIds?: readonly string[];
  /** Added below the body when the mail is sent, then erased. The mail is dropped if the link is revoked first. */
  secretLink?: { url: string; hash: string; purpose: string };
}

/** An urgent mail, which someone sits waiting for, passes a backlog such as a whole roster's invitations. */
export async function addToOutbox(
  tx: Transaction,
  mails: readonly AddressedLetter[],
  { urgent = false } = {},
): Promise<void> {
  if (mails.length === 0) return;
  const dueAt = urgent ? shift(tx.now, -7 * DAY) : tx.now;
  const languageOf = await readLanguages(
    tx.db,
    mails.map(({ userId }) => userId),
  );
  const rows = mails.map((mail) => ({
    next_attempt_at: mail.dueAt ?? dueAt,
    user_id: mail.userId,
    address: mail.address,
    subject: translate(mail.subject, languageOf(mail.userId)),
    body: translate(mail.body, languageOf(mail.userId)),
    expires_at: mail.expiresAt,
    secret_link: mail.secretLink?.url,
    link_hash: mail.secretLink?.hash,
    link_purpose: mail.secretLink?.purpose,
    attachment: mail.attachment,
    topic: mail.topic,
    about_ids: mail.aboutIds?.length ? mail.aboutIds : undefined,
  }));
  const columns = sql.join(Object.keys(rows[0] ?? {}).map((column) => sql.ref(column)));
  await sql`
    insert into mails (created_at, ${columns})
    select ${tx.now}::timestamptz, ${columns} from json_populate_recordset(null::mails, ${JSON.stringify(rows)}::text::json)
  `.execute(tx.db);
  await wakeDelivery(tx.db, 'mails');
}

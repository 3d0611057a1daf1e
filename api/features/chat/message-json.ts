import { sql, type RawBuilder } from 'kysely';
import { isoInstant } from '../../platform/db/expressions';
import { personAt } from '../accounts';
import type { Attachment, Message, Quote } from './shapes';

export const ATTACHMENTS_PATH = '/api/services/chat/attachments';

const QUOTE_LENGTH = 200;

export function attachmentJson(path = ATTACHMENTS_PATH): RawBuilder<Attachment> {
  return sql`json_build_object(
    'id', attachments.id,
    'name', attachments.name,
    'size', attachments.size,
    'isImage', starts_with(attachments.content_type, 'image/'),
    'url', ${sql.lit(`${path}/`)} || attachments.id
  )`;
}

/** The `attachment` and `attachments` entries of a JSON object for the row of `messages`. */
export function attachmentEntries(shown: RawBuilder<boolean>, path?: string): RawBuilder<unknown> {
  const file = attachmentJson(path);
  const files = sql`attachments where attachments.message_id = messages.id and ${shown}`;
  return sql`
    'attachment', (select ${file} from ${files} order by attachments.position limit 1),
    'attachments', (select coalesce(json_agg(${file} order by attachments.position), '[]') from ${files})
  `;
}

/** The row of `messages` that goes by the name `quoted`, as a reply shows it. */
export const QUOTE_JSON = sql<Quote>`json_build_object(
  'id', quoted.id,
  'seq', quoted.seq,
  'version', quoted.version,
  'removed', quoted.removal is not null,
  'text', left(quoted.text, ${sql.lit(QUOTE_LENGTH)}),
  'sender', ${personAt('quoted.senderId')}
)`;

/** The row of `messages` as every member sees it, in answers and in events alike. */
export const MESSAGE_JSON = sql<Message>`json_build_object(
  'id', messages.id,
  'threadId', messages.thread_id,
  'seq', messages.seq,
  'version', messages.version,
  'removed', messages.removal is not null,
  'removal', messages.removal,
  'text', messages.text,
  'sender', ${personAt('messages.senderId')},
  'sentAt', ${isoInstant('messages.sentAt')},
  'editedAt', ${isoInstant('messages.editedAt')},
  'replyTo', (select ${QUOTE_JSON} from messages as quoted where quoted.id = messages.reply_to_id),
  ${attachmentEntries(sql`messages.removal is null`)}
)`;

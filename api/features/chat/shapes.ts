import { z } from 'zod';
import { msg } from '../../../languages/server';
import { problem } from '../../platform/problems';
import { MAX_PAGE_SIZE, clearable, idShape, nameShape, textShape } from '../../platform/shapes';
import { personShape } from '../accounts';

export const MAX_GROUP_SIZE = 2000;
export const GROUP_IS_FULL = msg('A group holds at most {limit, number} people.', { limit: MAX_GROUP_SIZE });
export const EMPTY_MESSAGE = msg('Write a message or attach a file.');
const THREAD_KEY_REQUIRED = 'Thread key is required';

const MAX_ATTACHMENTS = 10;
const MAX_SEQ = 2 ** 31 - 1;

export const attachmentShape = z
  .object({
    id: z.string(),
    name: z.string(),
    size: z.int(),
    isImage: z.boolean(),
    url: z.string(),
  })
  .meta({ id: 'Attachment' });
export type Attachment = z.infer<typeof attachmentShape>;

const quoteShape = z
  .object({
    id: z.string(),
    seq: z.int(),
    version: z.int(),
    removed: z.boolean(),
    text: z.string(),
    sender: personShape,
  })
  .meta({ id: 'MessageQuote' });
export type Quote = z.infer<typeof quoteShape>;

export const chatMessageShape = z
  .object({
    ...quoteShape.shape,
    threadId: z.string(),
    sentAt: z.string(),
    editedAt: z.string().nullable(),
    removal: z.enum(['DELETED', 'HIDDEN']).nullable(),
    replyTo: quoteShape.nullable(),
    /** The first of `attachments`, for programs that know of only one. */
    attachment: attachmentShape.nullable(),
    attachments: z.array(attachmentShape),
  })
  .meta({ id: 'Message' });
export type Message = z.infer<typeof chatMessageShape>;

export const threadShape = z
  .object({
    id: z.string(),
    name: z.string().nullable(),
    /** The other person of a direct thread. */
    counterpart: personShape.nullable(),
    followsBatch: z.boolean(),
    participantCount: z.int(),
    activeAt: z.string(),
    lastSeq: z.int(),
    lastMessage: chatMessageShape.nullable(),
    seenSeq: z.int(),
    unreadCount: z.int(),
    muted: z.boolean(),
    reviewable: z.boolean(),
    /** Why the viewer cannot write here. */
    closedReason: z.string().nullable(),
    canManage: z.boolean(),
    canLeave: z.boolean(),
  })
  .meta({ id: 'Thread' });
export type Thread = z.infer<typeof threadShape>;

export const threadStateShape = z.enum(['OPEN', 'PAUSED', 'CLOSED', 'ARCHIVED']);
export type ThreadState = z.infer<typeof threadStateShape>;

export const memberShape = z
  .object({ person: personShape, onRoster: z.boolean(), active: z.boolean() })
  .meta({ id: 'ThreadMember' });
export type Member = z.infer<typeof memberShape>;

const SEQ = msg('Use a whole number, from 0 up.');
export const seqShape = z.int(problem(SEQ)).min(0, problem(SEQ)).max(MAX_SEQ, problem(SEQ));

export const threadKeyShape = z.string(THREAD_KEY_REQUIRED).trim().min(1, THREAD_KEY_REQUIRED).pipe(idShape);

/** A message's files, whichever of the two fields names them. */
export function attachmentIdsOf(input: {
  attachmentId?: string | null;
  attachmentIds?: string[] | null;
}): string[] {
  return [...new Set([input.attachmentId ?? [], input.attachmentIds ?? []].flat())];
}

export const newMessageShape = z
  .object({
    id: idShape.nullish(),
    threadId: threadKeyShape,
    text: clearable(textShape),
    replyToId: idShape.nullish(),
    attachmentId: idShape.nullish(),
    attachmentIds: z.array(idShape).nullish(),
  })
  .refine((input) => Boolean(input.text) || attachmentIdsOf(input).length > 0, {
    path: ['text'],
    ...problem(EMPTY_MESSAGE),
  })
  .refine((input) => attachmentIdsOf(input).length <= MAX_ATTACHMENTS, {
    path: ['attachmentIds'],
    ...problem(msg('A message holds at most {limit} files.', { limit: MAX_ATTACHMENTS })),
  });
export type NewMessage = z.infer<typeof newMessageShape>;

export const memberIdsShape = z.array(idShape).max(MAX_GROUP_SIZE, problem(GROUP_IS_FULL));

export const newGroupShape = z.object({ name: nameShape, memberIds: memberIdsShape });
export type NewGroup = z.infer<typeof newGroupShape>;

const PAGE_SIZE = msg('Ask for 1 to {limit} messages.', { limit: MAX_PAGE_SIZE });

export const messagePageShape = z.object({
  last: z.coerce
    .number(problem(PAGE_SIZE))
    .int(problem(PAGE_SIZE))
    .min(1, problem(PAGE_SIZE))
    .max(MAX_PAGE_SIZE, problem(PAGE_SIZE))
    .default(50),
  beforeSeq: z.coerce
    .number(problem(SEQ))
    .int(problem(SEQ))
    .min(0, problem(SEQ))
    .max(MAX_SEQ, problem(SEQ))
    .optional(),
});
export type MessagePage = z.infer<typeof messagePageShape>;

import { z } from 'zod';
import { personShape } from '../../accounts';
import { chatMessageShape, threadStateShape } from '../shapes';

/** A message as an admin sees it: a hidden one still has its text and its files. */
export const reviewedMessageShape = z
  .object(chatMessageShape.omit({ replyTo: true, removed: true }).shape)
  .meta({ id: 'ReviewedMessage' });
export type ReviewedMessage = z.infer<typeof reviewedMessageShape>;

export const reviewedThreadShape = z
  .object({
    id: z.string(),
    title: z.string(),
    isGroup: z.boolean(),
    state: threadStateShape,
    participantCount: z.int(),
    lastSeq: z.int(),
    activeAt: z.string(),
  })
  .meta({ id: 'ReviewedThread' });
export type ReviewedThread = z.infer<typeof reviewedThreadShape>;

export const reportShape = z
  .object({
    id: z.string(),
    status: z.enum(['OPEN', 'HIDDEN', 'DISMISSED']),
    message: reviewedMessageShape,
    /** Null where the thread has never had a student, and so cannot be opened. */
    thread: reviewedThreadShape.nullable(),
    reportedText: z.string(),
    reporter: personShape,
    reason: z.string().nullable(),
    createdAt: z.string(),
    resolvedBy: personShape.nullable(),
    resolvedAt: z.string().nullable(),
  })
  .meta({ id: 'MessageReport' });
export type Report = z.infer<typeof reportShape>;

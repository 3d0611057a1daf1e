import { z } from 'zod';

export const streamShape = z
  .enum(['chat', 'summary', 'calendar', 'record', 'notification'])
  .meta({ id: 'Stream' });
export type Stream = z.infer<typeof streamShape>;

const logPosition = {
  cursor: z.string(),
  /** Orders the cursors of one epoch. */
  position: z.int(),
};

const content = {
  /** The GraphQL type's name. */
  type: z.string(),
  /** That type's fields, but for `cursor`, in the REST spelling of each nested object. */
  payload: z.record(z.string(), z.unknown()),
};

/** User ids, or the id of a shared audience that an earlier line of the tail defined. */
const audienceShape = z.union([z.array(z.string()), z.string()]);

export const catchUpShape = z
  .object({
    ...logPosition,
    /** The gap cannot be replayed, and `events` is empty. */
    reset: z.boolean(),
    events: z.array(z.object({ ...logPosition, ...content })),
  })
  .meta({ id: 'CatchUp' });
export type CatchUp = z.infer<typeof catchUpShape>;

/** One line of the newline-delimited JSON that `GET /internal/events` streams to a gateway. */
export const tailLineShape = z
  .discriminatedUnion('kind', [
    // Everything up to here has been sent. Comes once the tail has caught up, then as the heartbeat.
    z.object({ kind: z.literal('head'), ...logPosition }),
    // The requested cursor cannot be resumed; the tail goes on from here. Revocations may have been missed.
    z.object({ kind: z.literal('gap'), ...logPosition }),
    z.object({ kind: z.literal('audience'), id: z.string(), userIds: z.array(z.string()) }),
    // Bounds the gateway's memory: audiences are defined again before their next use.
    z.object({ kind: z.literal('forgetAudiences') }),
    z.object({
      kind: z.literal('event'),
      stream: streamShape,
      audience: audienceShape,
      createdAt: z.string(),
      ...logPosition,
      ...content,
    }),
    // Typing, presence and read receipts: never logged, never replayed.
    z.object({ kind: z.literal('signal'), audience: audienceShape, ...content }),
    // Close every socket of these people, and those opened with these logins or tokens.
    z.object({
      kind: z.literal('revocation'),
      userIds: z.array(z.string()),
      credentialIds: z.array(z.string()),
      ...logPosition,
    }),
  ])
  .meta({ id: 'TailLine' });
export type TailLine = z.infer<typeof tailLineShape>;

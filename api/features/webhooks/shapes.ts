import { z } from 'zod';
import { msg } from '../../../languages/server';
import { pageQueryShape } from '../../platform/db/paging';
import { problem } from '../../platform/problems';
import { clearable, nameShape, REQUIRED } from '../../platform/shapes';

const MAX_URL_LENGTH = 2000;

export const EVENT_TYPES = [
  'summary.submitted',
  'summary.approved',
  'summary.rejected',
  'meeting.changed',
  'meeting.cancelled',
  'absence.reported',
  'user.created',
  'enrolment.changed',
  'invoice.issued',
  'invoice.paid',
] as const;
export type EventType = (typeof EVENT_TYPES)[number];

function isEventType(name: string): boolean {
  return EVENT_TYPES.some((type) => type === name);
}

const pauseReasonShape = z.enum(['BY_ADMIN', 'FAILING', 'GONE', 'RESTORED']);
export type PauseReason = z.infer<typeof pauseReasonShape>;

export const webhookShape = z
  .object({
    id: z.string(),
    url: z.string(),
    description: z.string().nullable(),
    events: z.array(z.string()),
    pauseReason: pauseReasonShape.nullable(),
    failingSince: z.string().nullable(),
    oldSecretUntil: z.string().nullable(),
    waitingCount: z.int(),
    failedCount: z.int(),
    createdAt: z.string(),
  })
  .meta({ id: 'Webhook' });
export type Webhook = z.infer<typeof webhookShape>;

export const webhookWithSecretShape = webhookShape.extend({ secret: z.string() });
export type WebhookWithSecret = z.infer<typeof webhookWithSecretShape>;

const urlShape = z
  .string()
  .trim()
  .min(1, problem(REQUIRED))
  .max(MAX_URL_LENGTH, problem(msg('Use at most {limit, number} characters.', { limit: MAX_URL_LENGTH })));

const eventsShape = z
  .array(z.string())
  .min(1, problem(msg('Choose at least one event.')))
  .refine(
    (chosen) => chosen.every(isEventType),
    problem(msg('Choose among these events: {events}.', { events: EVENT_TYPES.join(', ') })),
  )
  .transform((chosen) => EVENT_TYPES.filter((type) => chosen.includes(type)));

export const newWebhookShape = z.object({
  url: urlShape,
  events: eventsShape,
  description: clearable(nameShape),
});
export type NewWebhook = z.infer<typeof newWebhookShape>;

export const webhookEditShape = newWebhookShape.extend({
  url: urlShape.nullish(),
  events: eventsShape.nullish(),
});
export type WebhookEdit = z.infer<typeof webhookEditShape>;

const deliveryStatusShape = z.enum(['QUEUED', 'DELIVERED', 'FAILED', 'DISCARDED']);

const attemptShape = z
  .object({
    startedAt: z.string(),
    durationMs: z.int(),
    responseStatus: z.int().nullable(),
    failure: z.string().nullable(),
  })
  .meta({ id: 'WebhookAttempt' });
export type Attempt = z.infer<typeof attemptShape>;

export const deliveryShape = z
  .object({
    id: z.string(),
    type: z.string(),
    body: z.string(),
    createdAt: z.string(),
    status: deliveryStatusShape,
    nextAttemptAt: z.string().nullable(),
    attempts: z.array(attemptShape),
  })
  .meta({ id: 'WebhookDelivery' });
export type Delivery = z.infer<typeof deliveryShape>;

export const deliveryQueryShape = pageQueryShape.extend({ status: deliveryStatusShape.optional() });
export type DeliveryQuery = z.infer<typeof deliveryQueryShape>;

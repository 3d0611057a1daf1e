import { ECDH } from 'node:crypto';
import { z } from 'zod';
import { msg } from '../../../languages/server';
import { problem } from '../../platform/problems';

const MAX_ENDPOINT_LENGTH = 2000;
const NOT_A_KEY = msg('This is not a key of a push subscription.');

function base64urlShape(bytes: number): z.ZodString {
  return z
    .string()
    .regex(/^[\w-]+={0,2}$/, { ...problem(NOT_A_KEY), abort: true })
    .refine((text) => Buffer.from(text, 'base64url').length === bytes, {
      ...problem(NOT_A_KEY),
      abort: true,
    });
}

function isOnCurve(key: string): boolean {
  try {
    ECDH.convertKey(key, 'prime256v1', 'base64url');
    return true;
  } catch {
    return false;
  }
}

export const subscriptionInputShape = z.object({
  endpoint: z
    .string()
    .max(MAX_ENDPOINT_LENGTH)
    .regex(/^[!-~]+$/, problem(msg('The address is not a URL.'))),
  p256dh: base64urlShape(65).refine(isOnCurve, problem(NOT_A_KEY)),
  auth: base64urlShape(16),
});
export type SubscriptionInput = z.infer<typeof subscriptionInputShape>;

export const pushStateShape = z
  .object({ publicKey: z.string(), endpoint: z.string().nullable() })
  .meta({ id: 'PushState' });
export type PushState = z.infer<typeof pushStateShape>;

import { hash, verify } from '@node-rs/argon2';
import { z } from 'zod';
import { msg } from '../../../languages/server';
import { problem } from '../../platform/problems';

export const MAX_PASSWORD_LENGTH = 256;

export const passwordShape = z
  .string()
  .min(10, problem(msg('A password needs at least 10 characters.')))
  .max(
    MAX_PASSWORD_LENGTH,
    problem(msg('A password has at most {limit} characters.', { limit: MAX_PASSWORD_LENGTH })),
  );

/** argon2id. It is slow on purpose, so call it before a transaction, not inside one. */
export function hashPassword(password: string): Promise<string> {
  // Keyboards differ in how they compose accents.
  return hash(password.normalize('NFKC'));
}

export async function isPassword(
  password: string,
  passwordHash: string | null | undefined,
): Promise<boolean> {
  if (passwordHash) return verify(passwordHash, password.normalize('NFKC'));
  // Takes as long as a real check, so that the delay does not tell who has an account.
  await hashPassword(password);
  return false;
}

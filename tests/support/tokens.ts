import { Client, ok } from './client';

export class TokenClient extends Client {
  constructor(
    url: string,
    readonly id: string,
    readonly secret: string,
  ) {
    super(url, { authorization: `Bearer ${secret}` });
  }
}

/** A program that holds a new token of this person's. */
export async function tokenFor(owner: Client, options: { readOnly?: boolean; expiresAt?: string } = {}) {
  const { id, secret } = await ok(owner.post('/api/tokens', { name: 'Sample tool', ...options }));
  return new TokenClient(owner.url, id, secret);
}

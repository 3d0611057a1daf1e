import type { Request } from 'express';
import { sql } from 'kysely';
import { msg } from '../../../languages/server';
import type { Caller } from '../../platform/access/caller';
import { spendRate } from '../../platform/access/rates';
import type { Services } from '../../platform/actions/transaction';
import type { Db } from '../../platform/db/database';
import { gatewayHeader } from '../../platform/http/provenance';
import { unauthenticated } from '../../platform/refusals';
import { MINUTE, shift } from '../../platform/time';
import { authenticateLogin, findCaller } from '../auth';

/** A token, where one is sent, is all that counts: a wrong one never falls back on the cookies. */
export async function authenticate(services: Services, now: string, request: Request): Promise<Caller> {
  const { db } = services.database;
  const token = /^Bearer\s+(\S*)/i.exec(request.get('authorization') ?? '')?.[1];
  if (token === undefined) return authenticateLogin(db, now, request);

  const caller = await findCaller(db, now, { token });
  if (!caller) throw unauthenticated(msg('This token is unknown, revoked or expired.'));
  // One GraphQL request counts once, however many REST calls the gateway makes for it.
  if (!gatewayHeader(request, services.settings, 'x-classwire-follow-up')) {
    const limit = services.settings.rates.tokenRequestsPerMinute;
    const message = msg('A token may make {limit, number} requests a minute.', { limit });
    await spendRate(db, now, { key: `token:${caller.credential.id}`, limit, windowMs: MINUTE, message });
    await noteTokenUse(db, now, caller.credential.id);
  }
  return caller;
}

/** Kept to the minute, so that a busy token's reads do not each become a write to disk. */
async function noteTokenUse(db: Db, now: string, tokenId: string): Promise<void> {
  await db
    .updateTable('apiTokens')
    .set({ lastUsedAt: now })
    .where('id', '=', tokenId)
    .where(sql<boolean>`coalesce(last_used_at < ${shift(now, -MINUTE)}, true)`)
    .execute();
}

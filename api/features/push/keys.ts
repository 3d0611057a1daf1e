import { generateVAPIDKeys, type VapidKeys } from 'web-push';
import type { Db } from '../../platform/db/database';

/** Made when first needed and never changed, since a browser accepts pushes only under the key it subscribed with. */
export async function ensureVapidKeys(db: Db): Promise<VapidKeys> {
  const stored = db.selectFrom('pushKeys').select(['publicKey', 'privateKey']);
  const keys = await stored.executeTakeFirst();
  if (keys) return keys;

  await db
    .insertInto('pushKeys')
    .values(generateVAPIDKeys())
    .onConflict((existing) => existing.doNothing())
    .execute();
  return stored.executeTakeFirstOrThrow();
}

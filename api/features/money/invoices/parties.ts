import type { Db } from '../../../platform/db/database';
import { readSchool } from '../../school';
import { readMoneySettings } from '../settings';
import type { Parties } from '../tables';

/** Both sides' details as they are now. */
export async function readParties(db: Db, payerId: string): Promise<Parties> {
  const { name } = await readSchool(db);
  const { address, taxNumber, howToPay, logoId } = await readMoneySettings(db);
  const payer = await db
    .selectFrom('users')
    .select(['name', 'email', 'phone', 'language'])
    .where('id', '=', payerId)
    .executeTakeFirstOrThrow();
  return { school: { name, address, taxNumber, howToPay, logoId }, payer };
}

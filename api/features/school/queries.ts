import type { Db } from '../../platform/db/database';
import type { School } from './shapes';

export function readSchool(db: Db): Promise<School> {
  return db.selectFrom('school').selectAll().executeTakeFirstOrThrow();
}

export async function needsSetup(db: Db): Promise<boolean> {
  return (await db.selectFrom('users').select('id').limit(1).executeTakeFirst()) === undefined;
}

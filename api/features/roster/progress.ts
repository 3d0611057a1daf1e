import { sql } from 'kysely';
import type { Db } from '../../platform/db/database';

/** Parts are numbered from 0 and deleted as they are applied, so the lowest that is left tells how many are done. */
export async function readProgress(db: Db, importerId: string): Promise<{ done: number; total: number }> {
  const progress = await db
    .selectFrom('rosterImports')
    .innerJoin('rosterImportParts', 'importId', 'rosterImports.id')
    .select([sql<number>`min(position)`.as('done'), sql<number>`max(position) + 1`.as('total')])
    .where('userId', '=', importerId)
    .where('started', '=', true)
    .groupBy('rosterImports.id')
    .orderBy('createdAt', 'desc')
    .executeTakeFirst();
  return progress ?? { done: 0, total: 0 };
}

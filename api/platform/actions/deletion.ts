import { sql } from 'kysely';
import { z } from 'zod';
import { errorCode } from '../db/errors';
import type { Transaction } from './transaction';

const FOREIGN_KEY_VIOLATION = '23503';

/** What became of a record that someone asked to delete. History is never destroyed. */
export const deletionShape = z
  .object({ id: z.string(), deleted: z.boolean(), message: z.string() })
  .meta({ id: 'Deletion' });
export type Deletion = z.infer<typeof deletionShape>;

/** Runs a delete, and undoes it where something refers to the row. The foreign keys are the one list of what may. */
export async function deleteUnlessReferredTo(
  tx: Transaction,
  deletion: { execute(): Promise<unknown> },
): Promise<boolean> {
  await sql`savepoint deletion`.execute(tx.db);
  try {
    await deletion.execute();
    return true;
  } catch (error) {
    if (errorCode(error) !== FOREIGN_KEY_VIOLATION) throw error;
    await sql`rollback to savepoint deletion`.execute(tx.db);
    return false;
  }
}

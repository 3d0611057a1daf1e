import { sql } from 'kysely';
import type { Transaction } from '../../platform/actions/transaction';

/** Whatever books a teacher or changes their leave takes this lock, so the later of two sees what the earlier did. */
export async function lockTeachers(tx: Transaction, ids: readonly string[]): Promise<void> {
  for (const id of [...new Set(ids)].sort()) {
    await sql`select pg_advisory_xact_lock(hashtextextended(${`teacher ${id}`}, 0))`.execute(tx.db);
  }
}

import type { Logger } from 'pino';
import { isUnavailable } from './errors';
import type { BorrowedConnection } from './pool';

/** A transaction that writes this many rows may have changed which query plans are good. */
const BULK_ROWS = 200;
const WRITING_COMMANDS = new Set(['INSERT', 'UPDATE', 'DELETE', 'MERGE']);

// Autovacuum's threshold, and also growth on disk, because an unclean stop resets the count of changed rows.
const TABLES_WITH_STALE_STATISTICS = `
  select oid::regclass::text as name from pg_class
  where relnamespace = current_schema()::regnamespace and relkind = 'r' and (
    pg_stat_get_mod_since_analyze(oid) > 50 + 0.1 * reltuples
    or pg_relation_size(oid) / current_setting('block_size')::int > 2 + 1.1 * relpages
  )`;

export async function analyseStaleTables(connection: BorrowedConnection): Promise<void> {
  // A session reports its counts of changed rows at most once a second, unless told to.
  await connection.query('select pg_stat_force_next_flush()');
  const { rows } = await connection.query<{ name: string }>(TABLES_WITH_STALE_STATISTICS);
  for (const { name } of rows) await connection.query(`analyze (skip_locked) ${name}`);
}

/**
 * Refreshes the planner's statistics as soon as a bulk write has committed. Autovacuum would take up to a minute,
 * in which a query planned for empty tables can run for minutes. The writer does not wait for it.
 */
export function analyseAfterBulkWrites(connection: BorrowedConnection, logger: Logger): BorrowedConnection {
  let rowsWritten = 0;

  function report(error: unknown): void {
    if (!isUnavailable(error)) logger.warn({ reason: String(error) }, 'Could not refresh table statistics');
  }

  return {
    async query<Row extends object>(statement: string, parameters?: unknown[]) {
      const result = await connection.query<Row>(statement, parameters);
      if (WRITING_COMMANDS.has(result.command)) rowsWritten += result.rowCount ?? 0;
      if (statement === 'rollback') rowsWritten = 0;
      return result;
    },
    release(discard) {
      if (discard || rowsWritten < BULK_ROWS) return connection.release(discard);
      void analyseStaleTables(connection)
        .catch(report)
        .finally(() => connection.release());
    },
  };
}

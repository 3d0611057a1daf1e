import type { Logger } from 'pino';
import { isUnavailable } from './errors';
import type { BorrowedConnection } from './pool';

/** A transaction that writes this many rows may have changed which query plans are good. */
const BULK_ROWS = 200;
const WRITING_COMMANDS = new Set(['INSERT', 'UPDATE', 'DELETE', 'MERGE']);

/** The share of a table's rows whose change makes autovacuum analyse it. */
export const USUAL_CHANGE = 0.1;

/** A session reports its counts of changed rows at most once a second, unless told to. */
export const FORCE_COUNTS = 'select pg_stat_force_next_flush()';

/** Growth on disk counts too, because an unclean stop resets the count of changed rows. */
export const staleTables = (change: number): string => `
  select oid::regclass::text as name from pg_class
  where relnamespace = current_schema()::regnamespace and relkind = 'r' and (
    pg_stat_get_mod_since_analyze(oid) > 50 + ${change} * reltuples
    or pg_relation_size(oid) / current_setting('block_size')::int > 2 + ${1 + change} * relpages
  )`;

async function analyseStaleTables(connection: BorrowedConnection, change: number): Promise<void> {
  await connection.query(FORCE_COUNTS);
  // Measuring every table on disk takes longer than a small bulk write, whose own tables have counted changes.
  const written = `${staleTables(change)} and pg_stat_get_mod_since_analyze(oid) > 0`;
  const { rows } = await connection.query<{ name: string }>(written);
  for (const { name } of rows) await connection.query(`analyze (skip_locked) ${name}`);
}

/**
 * Refreshes the planner's statistics as soon as a bulk write has committed. Autovacuum would take up to a minute,
 * in which a query planned for empty tables can run for minutes. The writer does not wait for it.
 */
export function analyseAfterBulkWrites(
  connection: BorrowedConnection,
  logger: Logger,
  change = USUAL_CHANGE,
): BorrowedConnection {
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
      void analyseStaleTables(connection, change)
        .catch(report)
        .finally(() => connection.release());
    },
  };
}

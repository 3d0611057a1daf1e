import type pg from 'pg';
import type { Logger } from 'pino';
import { isUnavailable } from '../errors';
import type { BorrowedConnection } from '../pool';
import { analyseStaleTables } from '../statistics';
import type { DiskGuard } from './disk-guard';

export interface UpkeepLimits {
  intervalMs: number;
  /** Checkpoint once this much has been logged since the last one. */
  checkpointBytes: number;
}

// The threshold of PostgreSQL's autovacuum, which does not run here. An unclean stop resets the count of dead rows,
// and the record of the last vacuum with it, so a table of some size with no such record is vacuumed too.
// So is one with 8 MB of changed large values, since a share of a school's files would hold the engine for seconds.
const TABLES_TO_VACUUM = `
  select relid::regclass::text as name from pg_stat_user_tables join pg_class on pg_class.oid = relid
  where n_dead_tup > 50 + 0.2 * reltuples or (last_vacuum is null and relpages > 32)
    or pg_stat_get_ins_since_vacuum(reltoastrelid) + pg_stat_get_dead_tuples(reltoastrelid) > 4000
  order by n_dead_tup desc limit 3`;
const LOGGED_SINCE_CHECKPOINT = `
  select pg_wal_lsn_diff(pg_current_wal_insert_lsn(), redo_lsn) as bytes from pg_control_checkpoint()`;

/** Does the work of the background processes that a server has and the embedded engine lacks. */
export class Upkeep {
  readonly #timer: NodeJS.Timeout;
  #round?: Promise<void>;

  constructor(
    private readonly pool: pg.Pool,
    private readonly disk: DiskGuard,
    private readonly limits: UpkeepLimits,
    logger: Logger,
  ) {
    this.#timer = setInterval(() => {
      this.#round ??= this.#run()
        .catch((error) => {
          // Busy with a backup, or being reopened: the next round will do.
          if (!isUnavailable(error)) logger.warn({ reason: String(error) }, 'Database upkeep failed');
        })
        .finally(() => (this.#round = undefined));
    }, limits.intervalMs).unref();
  }

  async stop(): Promise<void> {
    clearInterval(this.#timer);
    await this.#round;
  }

  async #run(): Promise<void> {
    await this.disk.measure();
    const [logged] = await this.#query<{ bytes: number }>(LOGGED_SINCE_CHECKPOINT);
    if ((logged?.bytes ?? 0) > this.limits.checkpointBytes) await this.#query('checkpoint');
    if (this.disk.isLow) return;

    for (const { name } of await this.#query<{ name: string }>(TABLES_TO_VACUUM)) {
      await this.#query(`vacuum (analyze) ${name}`);
    }
    await this.#withConnection(analyseStaleTables);
  }

  async #query<Row extends object>(statement: string): Promise<Row[]> {
    const { rows } = await this.#withConnection((connection) => connection.query<Row>(statement));
    return rows;
  }

  // Each step borrows the connection anew, so that waiting requests get in between. Not by `pool.query`, which
  // drops the connection, and so restarts the engine, after any error.
  async #withConnection<Result>(step: (connection: BorrowedConnection) => Promise<Result>): Promise<Result> {
    const connection = await this.disk.borrow(this.pool, 'ordinary');
    try {
      return await step(connection);
    } finally {
      connection.release();
    }
  }
}

import { setTimeout as delay } from 'node:timers/promises';
import type pg from 'pg';
import type { Logger } from 'pino';
import { isUnavailable } from '../errors';
import { FORCE_COUNTS, USUAL_CHANGE, staleTables } from '../statistics';
import type { DiskGuard } from './disk-guard';

export interface UpkeepLimits {
  intervalMs: number;
  /** Checkpoint once this much has been logged since the last one. */
  checkpointBytes: number;
}

/** While much is being written, rounds follow each other sooner, so that each has less to do. */
const BUSY_SPEED_UP = 10;
/** A request takes the connection several times, and should not wait behind a step each time. */
const PAUSE_AFTER_STEP_MS = 50;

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
  readonly #stopping = new AbortController();
  readonly #rounds: Promise<void>;
  #bytesAtLastRound = 0;

  constructor(
    private readonly pool: pg.Pool,
    private readonly disk: DiskGuard,
    private readonly limits: UpkeepLimits,
    logger: Logger,
  ) {
    this.#rounds = this.#keepRunning(logger);
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    await this.#rounds;
  }

  async #keepRunning(logger: Logger): Promise<void> {
    const { signal } = this.#stopping;
    for (let isBusy = false; ;) {
      const pauseMs = this.limits.intervalMs / (isBusy ? BUSY_SPEED_UP : 1);
      await delay(pauseMs, undefined, { signal, ref: false }).catch(() => {});
      if (signal.aborted) return;
      isBusy = await this.#run().catch((error) => {
        // Busy with a backup, or being reopened: the next round will do.
        if (!isUnavailable(error)) logger.warn({ reason: String(error) }, 'Database upkeep failed');
        return false;
      });
    }
  }

  /** Answers whether much is being written. */
  async #run(): Promise<boolean> {
    await this.disk.measure();
    const [logged] = await this.#query<{ bytes: number }>(LOGGED_SINCE_CHECKPOINT);
    const bytes = logged?.bytes ?? 0;
    const isBusy = bytes - this.#bytesAtLastRound > this.limits.checkpointBytes / BUSY_SPEED_UP;
    const needsCheckpoint = bytes > this.limits.checkpointBytes;
    this.#bytesAtLastRound = needsCheckpoint ? 0 : bytes;
    if (needsCheckpoint) await this.#step('checkpoint');
    if (this.disk.isLow) return false;

    for (const { name } of await this.#query<{ name: string }>(TABLES_TO_VACUUM)) {
      await this.#step(`vacuum (analyze) ${name}`);
    }
    await this.#query(FORCE_COUNTS);
    for (const { name } of await this.#query<{ name: string }>(staleTables(USUAL_CHANGE))) {
      await this.#step(`analyze ${name}`);
    }
    return isBusy;
  }

  async #step(statement: string): Promise<void> {
    await this.#query(statement);
    await delay(PAUSE_AFTER_STEP_MS);
  }

  // Each statement borrows the connection anew, so that waiting requests get in between. Not by `pool.query`, which
  // drops the connection, and so restarts the engine, after any error.
  async #query<Row extends object>(statement: string): Promise<Row[]> {
    const connection = await this.disk.borrow(this.pool, 'ordinary');
    try {
      return (await connection.query<Row>(statement)).rows;
    } finally {
      connection.release();
    }
  }
}

import { statfs } from 'node:fs/promises';
import type pg from 'pg';
import type { Logger } from 'pino';
import { isUnavailable } from '../errors';

export interface UpkeepLimits {
  intervalMs: number;
  /** Below this, writes are refused while there is still room to checkpoint and to recover. */
  minFreeBytes: number;
  /** Checkpoint once this much has been logged since the last one. */
  checkpointBytes: number;
}

// The thresholds of PostgreSQL's autovacuum, which does not run here.
const TABLES_TO_VACUUM = `
  select relid::regclass::text as name from pg_stat_user_tables
  where n_dead_tup > 50 + 0.2 * n_live_tup or n_mod_since_analyze > 50 + 0.1 * n_live_tup
  order by n_dead_tup + n_mod_since_analyze desc limit 3`;
const LOGGED_SINCE_CHECKPOINT = `
  select pg_wal_lsn_diff(pg_current_wal_insert_lsn(), redo_lsn) as bytes from pg_control_checkpoint()`;

/** Does the work of the background processes that a server has and the embedded engine lacks. */
export class Upkeep {
  #diskIsLow = false;
  #timer?: NodeJS.Timeout;
  #round?: Promise<void>;

  constructor(
    private readonly dataDir: string,
    private readonly limits: UpkeepLimits,
    private readonly logger: Logger,
  ) {}

  start(pool: pg.Pool): void {
    this.#timer = setInterval(() => {
      this.#round ??= this.#run(pool)
        .catch((error) => {
          // Busy with a backup, or being reopened: the next round will do.
          if (!isUnavailable(error)) this.logger.warn({ reason: String(error) }, 'Database upkeep failed');
        })
        .finally(() => (this.#round = undefined));
    }, this.limits.intervalMs).unref();
  }

  async stop(): Promise<void> {
    clearInterval(this.#timer);
    await this.#round;
  }

  /** Makes the session read-only while the disk is low, and writable again afterwards. */
  async guardDisk(session: pg.ClientBase): Promise<void> {
    const { bavail, bsize } = await statfs(this.dataDir);
    const isLow = bavail * bsize < this.limits.minFreeBytes;
    if (isLow || this.#diskIsLow) await session.query(`set default_transaction_read_only = ${isLow}`);
    if (isLow === this.#diskIsLow) return;
    this.#diskIsLow = isLow;
    if (isLow) {
      this.logger.error(
        `The disk under ${this.dataDir} is nearly full. Changes are refused until there is room.`,
      );
    } else {
      this.logger.info('The disk has room again, and changes are accepted');
    }
  }

  // Not by `pool.query`, which drops the connection, and so restarts the engine, after any error.
  async #run(pool: pg.Pool): Promise<void> {
    const session = await pool.connect();
    try {
      await this.guardDisk(session);
      const logged = await session.query<{ bytes: number }>(LOGGED_SINCE_CHECKPOINT);
      if ((logged.rows[0]?.bytes ?? 0) > this.limits.checkpointBytes) await session.query('checkpoint');
      if (this.#diskIsLow) return;
      const tables = await session.query<{ name: string }>(TABLES_TO_VACUUM);
      for (const { name } of tables.rows) await session.query(`vacuum (analyze) ${name}`);
    } finally {
      session.release();
    }
  }
}

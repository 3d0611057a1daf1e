import type pg from 'pg';
import type { Logger } from 'pino';
import { freeBytes } from '../free-space';

export interface DiskLimits {
  /** Below this, changes are refused while there is still room to checkpoint and to recover. */
  minFreeBytes: number;
  /** Below this, so are the writes of `Database.essentialDb`. */
  minEssentialFreeBytes: number;
}

/** Stops writing before the disk is full, which would stop the engine, and reads with it. */
export class DiskGuard {
  #freeBytes = Infinity;
  readonly #readOnlySessions = new WeakSet<pg.ClientBase>();

  constructor(
    private readonly dataDir: string,
    private readonly limits: DiskLimits,
    private readonly logger: Logger,
  ) {}

  get isLow(): boolean {
    return this.#freeBytes < this.limits.minFreeBytes;
  }

  async measure(): Promise<void> {
    const wasLow = this.isLow;
    this.#freeBytes = await freeBytes(this.dataDir);
    if (this.isLow && !wasLow) {
      this.logger.error(
        `The disk under ${this.dataDir} is nearly full. Changes are refused until there is room.`,
      );
    }
    if (wasLow && !this.isLow) this.logger.info('The disk has room again, and changes are accepted');
  }

  /** Borrows the connection, which is read-only if the disk has no room for this kind of write. */
  async borrow(pool: pg.Pool, writes: 'ordinary' | 'essential'): Promise<pg.PoolClient> {
    const session = await pool.connect();
    const needed = writes === 'essential' ? this.limits.minEssentialFreeBytes : this.limits.minFreeBytes;
    const readOnly = this.#freeBytes < needed;
    if (readOnly === this.#readOnlySessions.has(session)) return session;

    try {
      await session.query(`set default_transaction_read_only = ${readOnly}`);
    } catch (error) {
      session.release();
      throw error;
    }
    if (readOnly) this.#readOnlySessions.add(session);
    else this.#readOnlySessions.delete(session);
    return session;
  }
}

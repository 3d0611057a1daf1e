import pg from 'pg';
import type { StopListening } from './database';

type OnNotify = (payload: string) => void;

/** Who listens to which NOTIFY channel. Outlives the connections that carry the notifications. */
export class Channels {
  readonly #listeners = new Map<string, Set<OnNotify>>();

  /** `pool` has one connection, and attaches each new one. */
  async listen(pool: pg.Pool, channel: string, onNotify: OnNotify): Promise<StopListening> {
    const listeners = this.#listeners.get(channel) ?? new Set();
    this.#listeners.set(channel, listeners);
    await pool.query(listenTo(channel));
    listeners.add(onNotify);
    return () => {
      listeners.delete(onNotify);
      return Promise.resolve();
    };
  }

  /** Makes a new connection carry every channel. */
  async attach(client: pg.ClientBase): Promise<void> {
    client.on('notification', ({ channel, payload }) => {
      for (const onNotify of this.#listeners.get(channel) ?? []) onNotify(payload ?? '');
    });
    for (const channel of this.#listeners.keys()) await client.query(listenTo(channel));
  }
}

function listenTo(channel: string): string {
  return `listen ${pg.escapeIdentifier(channel)}`;
}

import type { RequestHandler } from 'express';
import { sql } from 'kysely';
import type { Database } from '../db/database';

/**
 * Answers 200 while the database accepts writes. A gateway asks under `/internal`, which also proves its secret.
 * A low disk does not count, or a load balancer would cut off the reads and backups that still work.
 */
export function answerReady({ essentialDb }: Database): RequestHandler {
  return async (_request, response) => {
    // It locks no row, but a standby refuses it as it would any write.
    await sql`select from event_counter where false for share`.execute(essentialDb);
    response.json({ ready: true });
  };
}

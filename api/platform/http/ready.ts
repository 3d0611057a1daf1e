import type { RequestHandler } from 'express';
import type { Db } from '../db/database';
import { readHead } from '../events/cursor';

/** Answers 200 while the database does. A gateway asks under `/internal`, which also proves its secret. */
export function answerReady(db: Db): RequestHandler {
  return async (_request, response) => {
    await readHead(db);
    response.json({ ready: true });
  };
}

import { createHmac } from 'node:crypto';
import type { Request } from 'express';
import { msg } from '../../../languages/server';
import type { Transaction } from '../actions/transaction';
import type { Db } from '../db/database';
import { badInput } from '../refusals';
import { claimKeys, findEarlierAnswer, keepAnswers, type KeyedWrite } from '../retries/keyed-writes';
import { hashSecret } from '../secrets';
import type { Route } from './route';

const MIN_KEY_LENGTH = 16;

export type Write = <Result>(action: (tx: Transaction) => Promise<Result>) => Promise<Result>;

interface Call {
  route: Route;
  /** With its body already read. */
  request: Request;
  userId: string | undefined;
  db: Db;
  now: string;
  write: Write;
}

class KeyTaken extends Error {}

export function keyedWriteOf({ route, request, userId }: Call): KeyedWrite | undefined {
  const key = request.get('idempotency-key');
  if (key === undefined || userId === undefined || !route.writes || route.answersSecret) return undefined;
  if (key.length < MIN_KEY_LENGTH) {
    throw badInput(
      msg('An Idempotency-Key needs at least {least} characters. Use a random UUID.', {
        least: MIN_KEY_LENGTH,
      }),
    );
  }
  const body: unknown = request.body;
  // A body may hold a password. Without the key, which is not stored, no guess can be tested against this hash.
  const requestHash = createHmac('sha256', key)
    .update(`${request.method} ${request.originalUrl}\n`)
    .update(Buffer.isBuffer(body) ? body : JSON.stringify(body ?? null))
    .digest('base64url');
  return { userId, keyHash: hashSecret(key), requestHash };
}

/**
 * Runs a route's handler, unless a write with the same Idempotency-Key has been stored: that one's answer is then
 * given again. The key commits in the action's own transaction, so a refused or failed try leaves it free.
 */
export async function answerOnce(call: Call, handle: (write: Write) => Promise<unknown>): Promise<unknown> {
  const { db, now } = call;
  const { output } = call.route;
  const keyed = keyedWriteOf(call);
  if (!keyed || output === 'file') return handle(call.write);

  const earlier = await findEarlierAnswer(db, now, keyed);
  if (earlier !== undefined) return earlier;

  let claimed = false;
  let kept: string | undefined;
  const write: Write = async (action) => {
    if (claimed) return call.write(action);
    const result = await call.write(async (tx) => {
      if ((await claimKeys(tx, now, [keyed])).length === 0) throw new KeyTaken();
      const outcome = await action(tx);
      const answer = output.safeParse(outcome);
      // A list may be only the first part of a run that takes several transactions.
      kept = answer.success && !Array.isArray(outcome) ? JSON.stringify(answer.data) : undefined;
      if (kept) await keepAnswers(tx.db, [{ ...keyed, json: kept }]);
      return outcome;
    });
    claimed = true;
    return result;
  };

  try {
    const answer = await handle(write);
    // Most answers are their action's result. A few handlers word theirs afterwards.
    const json = JSON.stringify(answer);
    if (claimed && json !== kept) await keepAnswers(db, [{ ...keyed, json }]);
    return answer;
  } catch (error) {
    if (error instanceof KeyTaken) return findEarlierAnswer(db, now, keyed);
    throw error;
  }
}

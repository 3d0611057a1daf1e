import { sql } from 'kysely';
import { msg } from '../../../languages/server';
import type { Transaction } from '../actions/transaction';
import type { Db } from '../db/database';
import { conflict } from '../refusals';
import { DAY, shift } from '../time';

const KEPT_MS = DAY;
const MAX_ANSWER_LENGTH = 256 * 1024;

/** What `newSecret` makes, or a webhook's secret. Going by the look of an answer protects a new route without its having to ask. */
const SECRET = /[\w-]{43}|whsec_/;

/** A write that its caller has named with a key, so that it is stored once however often it is sent. */
export interface KeyedWrite {
  userId: string;
  keyHash: string;
  requestHash: string;
}

/** The answer that an earlier try got, or undefined where none has been stored under this key. */
export async function findEarlierAnswer(db: Db, now: string, write: KeyedWrite): Promise<unknown> {
  const earlier = await db
    .selectFrom('keyedWrites')
    .select(['requestHash', 'answer'])
    .where('userId', '=', write.userId)
    .where('keyHash', '=', write.keyHash)
    .where('expiresAt', '>', now)
    .executeTakeFirst();
  if (!earlier) return undefined;
  if (earlier.requestHash !== write.requestHash) {
    throw conflict(
      msg(
        'Your earlier try was saved after all, so this one was not. Check the result before you try again.',
      ),
    );
  }
  if (earlier.answer === null) {
    // Not "done": an import takes several transactions, and may have stopped after the first.
    throw conflict(
      msg('An earlier try has already made changes, and its answer is not kept. Reload to see them.'),
    );
  }
  return JSON.parse(earlier.answer);
}

/** The writes whose keys no other try has. If such a try is still running, this waits to see whether it commits. */
export async function claimKeys(
  tx: Transaction,
  now: string,
  writes: readonly KeyedWrite[],
): Promise<KeyedWrite[]> {
  if (writes.length === 0) return [];
  const expiresAt = shift(now, KEPT_MS);
  const claimed = await tx.db
    .insertInto('keyedWrites')
    .values(writes.map((write) => ({ ...write, expiresAt })))
    .onConflict((taken) =>
      taken
        .columns(['userId', 'keyHash'])
        .doUpdateSet({ requestHash: sql`excluded.request_hash`, answer: null, expiresAt })
        .where('keyedWrites.expiresAt', '<=', now),
    )
    .returning(['userId', 'keyHash'])
    .execute();
  return writes.filter(({ userId, keyHash }) =>
    claimed.some((row) => row.keyHash === keyHash && row.userId === userId),
  );
}

export async function keepAnswers(
  db: Db,
  answered: readonly (KeyedWrite & { json: string })[],
): Promise<void> {
  if (answered.length === 0) return;
  const answers = answered.map(({ json }) =>
    json.length <= MAX_ANSWER_LENGTH && !SECRET.test(json) ? json : null,
  );
  await sql`
    update keyed_writes set answer = given.answer
    from unnest(
      ${answered.map(({ userId }) => userId)}::uuid[], ${answered.map(({ keyHash }) => keyHash)}::text[], ${answers}::text[]
    ) as given (user_id, key_hash, answer)
    where keyed_writes.user_id = given.user_id and keyed_writes.key_hash = given.key_hash
  `.execute(db);
}

/** Any answer may name the person, so all go. The keys stay, and still stop a second copy. */
export async function eraseKeptAnswers(tx: Transaction): Promise<void> {
  await tx.db.updateTable('keyedWrites').set({ answer: null }).where('answer', 'is not', null).execute();
}

export async function forgetKeyedWrites(db: Db, now: string): Promise<void> {
  await db.deleteFrom('keyedWrites').where('expiresAt', '<=', now).execute();
}

import { sql } from 'kysely';
import type { Actor } from '../access/permissions';
import { SomeRefused } from '../actions/refuse-each';
import { transact, type Services, type Transaction } from '../actions/transaction';
import { isUnavailable } from '../db/errors';
import { inGroups } from '../in-groups';
import { Refusal } from '../refusals';
import { claimKeys, keepAnswers, type KeyedWrite } from '../retries/keyed-writes';
import type { Route } from './route';

const MAX_GROUP_SIZE = 100;
/** Everyone waits for the group in progress, so it gives up on a lock that one of its requests needs. */
const LIMIT_LOCK_WAITS = sql`set local lock_timeout = '100ms'`;
/** The outcome of a request that its group could not settle. */
const ALONE = Symbol('alone');

interface GroupedWrite {
  actor: Actor;
  body: unknown;
  keyed: KeyedWrite | undefined;
  /** Answers the request as any other write is answered: in its caller's queue, and a transaction of its own. */
  answerAlone(): unknown;
}

/** Lets the requests to one route that wait together share a transaction, and so one sync of the disk. */
export type WriteInGroup = (write: GroupedWrite) => Promise<unknown>;

export function groupWrites(services: Services, { together }: Route): WriteInGroup | undefined {
  if (!together) return undefined;

  const answerAll = async (
    tx: Transaction,
    writes: readonly GroupedWrite[],
  ): Promise<Map<GroupedWrite, unknown>> => {
    if (services.database.engine === 'server') await LIMIT_LOCK_WAITS.execute(tx.db);
    const claimed = await claimKeys(
      tx,
      tx.now,
      writes.flatMap(({ keyed }) => keyed ?? []),
    );
    const repeats = writes.filter(({ keyed }) => keyed && !claimed.includes(keyed));
    if (repeats.length > 0) throw new SomeRepeated(repeats);

    const answers = await together(tx, writes);
    const kept = writes.flatMap(({ keyed }, place) =>
      keyed ? { ...keyed, json: JSON.stringify(answers[place]) } : [],
    );
    await keepAnswers(tx.db, kept);
    return new Map(writes.map((write, place) => [write, answers[place]]));
  };

  return inGroups(MAX_GROUP_SIZE, async (group: readonly GroupedWrite[]) => {
    const outcomes = new Map<GroupedWrite, unknown>();
    for (let left = group; left.length > 0; left = left.filter((write) => !outcomes.has(write))) {
      const settled = await transact(services, (tx) => answerAll(tx, left)).catch((error: unknown) =>
        blame(left, error),
      );
      for (const [write, outcome] of settled) outcomes.set(write, outcome);
    }
    return group.map((write) => (outcomes.get(write) === ALONE ? write.answerAlone() : outcomes.get(write)));
  });
}

/** Their Idempotency-Keys are taken, so their answers are those of earlier tries. */
class SomeRepeated extends Error {
  constructor(readonly writes: readonly GroupedWrite[]) {
    super('Some requests of the group were sent before.');
  }
}

/** Settles the requests that a group's failure concerns. Any others go again. */
function blame(writes: readonly GroupedWrite[], error: unknown): (readonly [GroupedWrite, unknown])[] {
  if (error instanceof SomeRepeated) return error.writes.map((write) => [write, ALONE]);
  if (error instanceof SomeRefused) {
    return writes.flatMap((write, place) =>
      error.refusals.has(place) ? [[write, error.refusals.get(place)] as const] : [],
    );
  }
  // With the connection lost, the group may have committed, and must not be run again.
  const isFinal = isUnavailable(error) || (error instanceof Refusal && writes.length === 1);
  return writes.map((write) => [write, isFinal ? error : ALONE]);
}

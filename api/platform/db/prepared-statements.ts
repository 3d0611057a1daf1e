import { LRUCache } from 'lru-cache';
import type pg from 'pg';
import type { BorrowedConnection } from './pool';

const QUICK_RUNS_BEFORE_PREPARING = 5;
const QUICK_MS = 100;
/** Longer ones list rows to insert, and seldom come twice. */
const MAX_STATEMENT_LENGTH = 20_000;

interface Usage {
  quickRuns: number;
  /** Set once it is prepared. */
  name?: string;
}

/** pg's record of the names that it has sent, which it never prunes. */
type Wire = pg.Connection & { parsedStatements: Record<string, string> };

const bySession = new WeakMap<pg.PoolClient, PreparedStatements>();

/**
 * Most statements cost PostgreSQL more to parse and plan than to run, so the frequent, quick ones are prepared.
 * It may then settle on one plan for all parameters. A run that turns out slow undoes that.
 * A large statement's plan holds some hundred kilobytes, so a session keeps `maxStatements` at most.
 */
export async function prepareFrequentStatements(
  session: pg.PoolClient,
  maxStatements: number,
): Promise<BorrowedConnection> {
  const statements = bySession.get(session) ?? new PreparedStatements(session, maxStatements);
  bySession.set(session, statements);
  try {
    await statements.freeRetired();
  } catch (error) {
    session.release();
    throw error;
  }
  return {
    query: (statement, parameters) => statements.run(statement, parameters),
    release: (discard) => session.release(discard),
  };
}

class PreparedStatements {
  #namesGiven = 0;
  readonly #retiredNames: string[] = [];
  readonly #usages: LRUCache<string, Usage>;

  constructor(
    private readonly session: pg.PoolClient,
    max: number,
  ) {
    this.#usages = new LRUCache({ max, dispose: ({ name }) => name && this.#retiredNames.push(name) });
  }

  async run<Row extends object>(text: string, values: unknown[] = []): Promise<pg.QueryResult<Row>> {
    // Without parameters, the text may hold several statements, which cannot be prepared.
    if (values.length === 0 || text.length > MAX_STATEMENT_LENGTH) {
      return this.session.query<Row>(text, values);
    }

    const usage = this.#usages.get(text) ?? { quickRuns: 0 };
    this.#usages.set(text, usage);
    if (usage.quickRuns >= QUICK_RUNS_BEFORE_PREPARING) usage.name ??= `frequent_${++this.#namesGiven}`;

    const startedAt = performance.now();
    const result = await this.session.query<Row>({ name: usage.name, text, values });
    if (performance.now() - startedAt > QUICK_MS) this.#usages.delete(text);
    else usage.quickRuns += 1;
    return result;
  }

  /** Call it between transactions: one that has failed refuses every statement. */
  async freeRetired(): Promise<void> {
    const { parsedStatements } = this.session.connection as Wire;
    for (const name of this.#retiredNames.splice(0)) {
      if (!parsedStatements[name]) continue;
      delete parsedStatements[name];
      await this.session.query(`deallocate ${name}`);
    }
  }
}

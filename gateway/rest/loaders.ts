import { setImmediate } from 'node:timers/promises';
import DataLoader from 'dataloader';
import { clientError } from '../errors';
import { LIMITS } from '../limits';
import type { RestClient } from './client';
import type { Answer, PathFor, QueryValue } from './types';

const MAX_IDS_PER_CALL = 200;
const LOADS_PER_TURN = 2000;

/** The rows of a path that answers an array. */
type Row<P extends PathFor<'get'>> = Extract<Answer<P, 'get'>, unknown[]>[number];
type ListPath = { [P in PathFor<'get'>]: [Row<P>] extends [never] ? never : P }[PathFor<'get'>];

interface Options<Key> {
  /** The rows' field that holds the id asked for. Defaults to `id`. */
  by?: Key;
  /** The query parameter that takes the ids. Defaults to `ids`. */
  param?: string;
  /** Further parameters. Loads are gathered only where these are equal. */
  query?: Record<string, QueryValue>;
}

type OptionsFor<P extends ListPath> = Options<keyof Row<P> & string>;
type UntypedRow = Record<string, unknown>;

/** One request's DataLoaders, each made on first use, over the api's `?ids=a,b,c` paths. */
export class Loaders {
  private readonly loaders = new Map<string, DataLoader<string, UntypedRow[]>>();
  private rowsHandedOut = 0;
  /** Made once: thousands of loads may be refused together. */
  private refusal?: Error;
  private loadsAnswered = 0;
  private turn?: Promise<void>;

  constructor(private readonly rest: RestClient) {}

  /** Every row that belongs to `id`, in the api's order. */
  async many<P extends ListPath>(path: P, id: string, options?: OptionsFor<P>): Promise<Row<P>[]> {
    const rows = await this.loaderFor(path, options).load(id);
    await this.nextTurn();
    this.count(rows);
    return rows as Row<P>[];
  }

  /** The row, or null where the caller may not see it. */
  async find<P extends ListPath>(path: P, id: string, options?: OptionsFor<P>): Promise<Row<P> | null> {
    const rows = await this.many(path, id, options);
    return rows[0] ?? null;
  }

  /** The row, for a field that cannot be null. */
  async one<P extends ListPath>(path: P, id: string, options?: OptionsFor<P>): Promise<Row<P>> {
    const [row] = await this.many(path, id, options);
    if (row === undefined) throw clientError('NOT_FOUND', 'That does not exist, or is not yours to see.');
    return row;
  }

  /** One answer from the api may settle 100,000 loads. They go on a share at a time, with other requests between. */
  private nextTurn(): Promise<void> | undefined {
    this.loadsAnswered += 1;
    if (this.loadsAnswered % LOADS_PER_TURN === 0) {
      this.turn = Promise.resolve(this.turn).then(() => setImmediate());
    }
    return this.turn;
  }

  /** The estimate of cost guesses the length of lists. A query that circles through long ones is stopped here. */
  private count(rows: UntypedRow[]): void {
    if (this.refusal) throw this.refusal;
    for (const row of rows) {
      this.rowsHandedOut += 1;
      for (const value of Object.values(row)) this.rowsHandedOut += Array.isArray(value) ? value.length : 0;
    }
    if (this.rowsHandedOut <= LIMITS.nestedRows) return;
    const limit = LIMITS.nestedRows.toLocaleString('en');
    this.refusal = clientError(
      'QUERY_TOO_COMPLEX',
      `An answer may hold at most ${limit} nested rows. Ask for less.`,
    );
    throw this.refusal;
  }

  private loaderFor(path: string, options?: Options<string>): DataLoader<string, UntypedRow[]> {
    // Counting writes keeps a request's second mutation from reading what its first one loaded.
    const key = `${this.rest.writes} ${path} ${options ? JSON.stringify(options) : ''}`;
    let loader = this.loaders.get(key);
    if (!loader) {
      loader = new DataLoader((ids) => this.fetch(path, ids, options), { maxBatchSize: MAX_IDS_PER_CALL });
      this.loaders.set(key, loader);
    }
    return loader;
  }

  private async fetch(
    path: string,
    ids: readonly string[],
    { by = 'id', param = 'ids', query }: Options<string> = {},
  ): Promise<UntypedRow[][]> {
    const rows = (await this.rest.untyped('get', path, {
      query: { ...query, [param]: ids },
    })) as UntypedRow[];
    const groups = new Map<unknown, UntypedRow[]>(ids.map((id) => [id, []]));
    for (const row of rows) groups.get(row[by])?.push(row);
    return ids.map((id) => groups.get(id) ?? []);
  }
}

import { sql, type SelectQueryBuilder, type RawBuilder } from 'kysely';
import { z } from 'zod';
import { badField } from '../refusals';
import { MAX_PAGE_SIZE } from '../shapes';

const ROWS_PER_CHUNK = 5000;
const PAGE_SIZE = `A page holds 1 to ${MAX_PAGE_SIZE} rows.`;

export const pageQueryShape = z.object({
  first: z.coerce
    .number(PAGE_SIZE)
    .int(PAGE_SIZE)
    .min(1, PAGE_SIZE)
    .max(MAX_PAGE_SIZE, PAGE_SIZE)
    .default(50),
  after: z.string().max(2000).optional(),
});
export type PageQuery = z.infer<typeof pageQueryShape>;

export interface Page<Node> {
  nodes: Node[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
  totalCount: number;
}

export function pageShape<Node>(node: z.ZodType<Node>): z.ZodType<Page<Node>> {
  return z.object({
    nodes: z.array(node),
    pageInfo: z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() }),
    totalCount: z.int(),
  });
}

/** Columns that are never null and that together tell every row apart, such as a name and an id. */
export interface Order {
  by: readonly string[];
  descending?: boolean;
}

/**
 * One page of a query that has no order of its own. The cursor holds the last row's sort values, not a
 * count, so rows that come or go meanwhile never make a reader skip or repeat another.
 */
export async function readPage<Schema, Table extends keyof Schema, Row>(
  query: SelectQueryBuilder<Schema, Table, Row>,
  order: Order,
  { first, after }: PageQuery,
  countAll = (): Promise<number> => countRows(query),
): Promise<Page<Row>> {
  const columns = order.by.map((column) => sql.ref(column));
  const sortValues = sql<string>`json_build_array(${sql.join(columns.map((column) => sql`${column}::text`))})::text`;

  let page = query.select(sortValues.as('sortValues')).limit(first + 1);
  for (const column of columns) page = page.orderBy(column, order.descending ? 'desc' : 'asc');
  if (after) page = page.where(follows(order, after));

  const rows = (await page.execute().catch(blameCursor(after))) as (Row & { sortValues: string })[];
  const holdsAll = !after && rows.length <= first;

  const nodes = rows.slice(0, first);
  const last = nodes.at(-1);
  return {
    nodes,
    pageInfo: {
      hasNextPage: rows.length > first,
      endCursor: last ? Buffer.from(last.sortValues).toString('base64url') : null,
    },
    totalCount: holdsAll ? rows.length : await countAll(),
  };
}

async function countRows<Schema, Table extends keyof Schema, Row>(
  query: SelectQueryBuilder<Schema, Table, Row>,
): Promise<number> {
  const counted = await query
    .clearSelect()
    .select(sql<number>`count(*)`.as('count'))
    .execute();
  return (counted as { count: number }[])[0]?.count ?? 0;
}

export function mapPage<Row, Node>(page: Page<Row>, toNode: (row: Row) => Node): Page<Node> {
  return { ...page, nodes: page.nodes.map(toNode) };
}

function follows({ by, descending }: Order, cursor: string): RawBuilder<boolean> {
  const values = decodeCursor(cursor, by.length);
  const columns = by.map((column) => sql.ref(column));
  return sql`(${sql.join(columns)}) ${sql.raw(descending ? '<' : '>')} (${sql.join(values)})`;
}

const badCursor = (): Error => badField('after', 'This is not a cursor of this list.');

function decodeCursor(cursor: string, length: number): string[] {
  try {
    return z
      .array(z.string())
      .length(length)
      .parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()));
  } catch {
    throw badCursor();
  }
}

/** Only PostgreSQL knows whether a cursor's values fit their columns: class 22 is its "data exception". */
function blameCursor(cursor: string | undefined): (error: { code?: string }) => never {
  return (error) => {
    throw cursor && error.code?.startsWith('22') ? badCursor() : (error as Error);
  };
}

/** A whole list, for an export, in pages that each hold the database only briefly. */
export async function* everyPage<Row>(read: (page: PageQuery) => Promise<Page<Row>>): AsyncGenerator<Row[]> {
  let after: string | undefined;
  do {
    const { nodes, pageInfo } = await read({ first: ROWS_PER_CHUNK, after });
    yield nodes;
    after = pageInfo.hasNextPage ? (pageInfo.endCursor ?? undefined) : undefined;
  } while (after);
}

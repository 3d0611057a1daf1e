import { sql, type RawBuilder } from 'kysely';
import { reportedMeetings, type Reader } from './scope';
import type { Report, ReportQuery } from './shapes';

const MEETINGS_PER_SLICE = 3000;

type Meetings = ReturnType<typeof reportedMeetings>;

/**
 * Counts over a report's meetings a stretch of time at a go, so that a long period keeps nobody waiting. Rows of
 * different stretches that share a `key` are added up, so every other column must be a count or a sum.
 */
export async function sumOverMeetings<Row extends { key: string | null }>(
  reader: Reader,
  report: Report,
  query: ReportQuery,
  count: (meetings: Meetings) => Promise<Row[]>,
): Promise<Row[]> {
  const totals = new Map<Row['key'], Row>();
  for await (const slice of slicesOf(reportedMeetings(reader, report, query))) {
    for (const row of await count(slice)) totals.set(row.key, add(row, totals.get(row.key)));
  }
  return [...totals.values()];
}

/** The ids of the meetings by start, a slice at a time. One that is moved on meanwhile is not listed again. */
export async function* listInSlices(meetings: Meetings): AsyncGenerator<{ id: string; batchId: string }[]> {
  const listed = new Set<string>();
  for await (const slice of slicesOf(meetings)) {
    const rows = await slice
      .select(['meetings.id', 'meetings.batchId'])
      .orderBy('meetings.startsAt')
      .orderBy('meetings.id')
      .execute();
    yield rows.filter(({ id }) => !listed.has(id));
    for (const { id } of rows) listed.add(id);
  }
}

/** Narrows the query to one stretch of time after another, each with about as many meetings as one statement should read. */
async function* slicesOf(meetings: Meetings): AsyncGenerator<Meetings> {
  let remaining: Meetings | undefined = meetings;
  while (remaining) {
    const lastStart = await findLastStartOfSlice(remaining);
    yield lastStart ? remaining.where('meetings.startsAt', '<=', lastStart) : remaining;
    remaining = lastStart && meetings.where('meetings.startsAt', '>', lastStart);
  }
}

/** Undefined where all of them fit in one slice. */
async function findLastStartOfSlice(meetings: Meetings): Promise<RawBuilder<string> | undefined> {
  const last = await meetings
    .select(sql<string>`meetings.starts_at::text`.as('start'))
    .orderBy('meetings.startsAt')
    .offset(sql.lit(MEETINGS_PER_SLICE))
    .limit(sql.lit(1))
    .executeTakeFirst();
  return last && sql`${last.start}::timestamptz`;
}

function add<Row extends object>(row: Row, earlier: Row | undefined): Row {
  if (!earlier) return row;
  const sums = Object.entries(row).map(([column, value]: [string, unknown]) => [
    column,
    typeof value === 'number' ? value + Number(earlier[column as keyof Row]) : value,
  ]);
  return Object.fromEntries(sums) as Row;
}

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
  const meetings = reportedMeetings(reader, report, query);
  const totals = new Map<Row['key'], Row>();
  let remaining: Meetings | undefined = meetings;
  while (remaining) {
    const lastStart = await findLastStartOfSlice(remaining);
    const slice = lastStart ? remaining.where('meetings.startsAt', '<=', lastStart) : remaining;
    for (const row of await count(slice)) totals.set(row.key, add(row, totals.get(row.key)));
    remaining = lastStart && meetings.where('meetings.startsAt', '>', lastStart);
  }
  return [...totals.values()];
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

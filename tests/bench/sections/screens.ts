import { appQueries, rowsIn, variablesFor } from '../../support/app-queries';
import { cookieOf, idOf, mondayOf, seedSchool } from '../../support/bulk-school';
import { ENGINES, seeded, startServe, type Engine } from '../harness/classwire';
import { fetchJson, interleave, printTable } from '../harness/measure';
import { ServerProcess } from '../harness/server-process';
import { SIZES } from '../harness/sizes';

const WAITING = { filter: { statuses: ['SUBMITTED', 'REVIEWED'] } };
const ONE_DAY = { to: new Date(mondayOf(1).getTime() + 24 * 60 * 60 * 1000).toISOString() };

/** The app's query by its name, who asks, and any variables beyond the usual. */
const SCREENS: [query: string, asker: string, variables?: object][] = [
  ['NextClasses', 'teacher', { mine: true }],
  ['NextClasses', 'student'],
  ['CalendarMeetings', 'teacher'],
  ['CalendarMeetings', 'student'],
  ['CalendarMeetings', 'admin', ONE_DAY],
  ['BatchList', 'admin'],
  ['BatchPage', 'coordinator'],
  ['PeoplePage', 'admin'],
  ['Queue', 'admin', WAITING],
  ['Queue', 'coordinator', WAITING],
  ['SummaryCounts', 'admin'],
  ['SummaryLines', 'teacher', { order: 'NEWEST_FIRST' }],
  ['Homework', 'student'],
  ['ChatThreads', 'coordinator'],
  ['ThreadStretch', 'coordinator'],
  ['ChatContacts', 'teacher'],
  ['MessageSearch', 'coordinator', { search: 'message 123' }],
  ['ClassLogReport', 'admin'],
  ['TeacherHours', 'admin'],
  ['AttendanceByStudent', 'admin'],
  ['Coverage', 'admin'],
];

async function schoolOn(engine: Engine, times: number) {
  const { school } = SIZES;
  const size = { ...school, teachers: school.teachers * times, batches: school.batches * times };
  return startServe(await seeded(engine, (db) => seedSchool(db, size)));
}

async function screensOn(engine: Engine) {
  const servers = [await schoolOn(engine, 1), await schoolOn(engine, 10)];
  const rows = [];
  for (const [name, asker, more] of SCREENS) {
    const { query, operation } = appQueries.find((each) => each.name === name)!;
    const body = { query, variables: { ...variablesFor(operation, 50), ...more } };
    const [usual, large] = await interleave(servers, SIZES.screenRequests, async ({ url }) => {
      const startedAt = performance.now();
      const answer = await fetchJson(`${url}/graphql`, cookieOf(idOf(asker)), body);
      return { ms: performance.now() - startedAt, rows: rowsIn(answer) };
    });
    rows.push({
      Query: `${name}, as ${asker}`,
      Rows: `${usual!.rows}, ${large!.rows}`,
      'Usual, ms': usual!.ms,
      'Ten times, ms': large!.ms,
      Ratio: large!.ms / usual!.ms,
    });
  }
  printTable(`The app's queries at the usual school and at ten times its size, ${engine}`, rows);
}

export async function screens() {
  for (const engine of ENGINES) {
    await screensOn(engine);
    await ServerProcess.stopAll();
  }
}

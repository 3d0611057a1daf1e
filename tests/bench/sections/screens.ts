import { appQueries, rowsIn, variablesFor } from '../../support/app-queries';
import { cookieOf, idOf, mondayOf, seedSchool } from '../../support/bulk-school';
import { ENGINES, seeded, startServe, type Engine } from '../harness/classwire';
import { fetchJson, interleave, printTable } from '../harness/measure';
import { ServerProcess } from '../harness/server-process';
import { SIZES } from '../harness/sizes';

const WAITING = { filter: { scope: 'OVERSEEN', statuses: ['SUBMITTED', 'REVIEWED'], locked: false } };
const UNAPPROVED = ['PENDING', 'DRAFT', 'SUBMITTED', 'REVIEWED', 'REJECTED'];
const ONE_DAY = { to: new Date(mondayOf(1).getTime() + 24 * 60 * 60 * 1000).toISOString() };

/** The app's query by its name, who asks, and any variables beyond the usual. */
type Screen = [query: string, asker: string, variables?: object];

/** These return as many rows at either size. */
const EQUAL_ROWS: Screen[] = [
  ['NextClasses', 'teacher', { mine: true }],
  ['NextClasses', 'student'],
  ['CalendarMeetings', 'teacher'],
  ['CalendarMeetings', 'student'],
  ['BatchList', 'admin'],
  ['BatchPage', 'coordinator'],
  ['PeoplePage', 'admin'],
  ['Queue', 'admin', WAITING],
  ['Queue', 'coordinator', WAITING],
  ['SummaryCounts', 'admin', { filter: { ...WAITING.filter, statuses: UNAPPROVED } }],
  ['SummaryLines', 'teacher', { filter: { scope: 'TAUGHT' }, order: 'NEWEST_FIRST' }],
  ['PastClasses', 'student', { filter: { scope: 'ATTENDED' } }],
  ['ChatThreads', 'coordinator'],
  ['MessagePage', 'coordinator'],
  ['ChatContacts', 'teacher'],
  ['MessageSearch', 'coordinator', { search: 'message 123' }],
];

/** These cover the whole school, and so ten times the rows. */
const WHOLE_SCHOOL: Screen[] = [
  ['CalendarMeetings', 'admin', ONE_DAY],
  ['ClassLogReport', 'admin'],
  ['TeacherHours', 'admin'],
  ['AttendanceByStudent', 'admin'],
  ['Coverage', 'admin'],
];

async function schoolOn(engine: Engine, times: number) {
  const { school } = SIZES;
  const size = { ...school, teachers: school.teachers * times, batches: school.batches * times };
  return seeded(engine, (db) => seedSchool(db, size));
}

async function compare(servers: ServerProcess[], [name, asker, more]: Screen) {
  const { query, operation } = appQueries.find((each) => each.name === name)!;
  const body = { query, variables: { ...variablesFor(operation, 50), ...more } };
  const [usual, large] = await interleave(servers, SIZES.screenRequests, async ({ url }) => {
    const startedAt = performance.now();
    const answer = await fetchJson(`${url}/graphql`, cookieOf(idOf(asker)), body);
    return { ms: performance.now() - startedAt, rows: rowsIn(answer) };
  });
  return {
    Query: `${name}, as ${asker}`,
    Rows: `${usual!.rows}, ${large!.rows}`,
    'Usual, ms': usual!.ms,
    'Ten times, ms': large!.ms,
    Ratio: large!.ms / usual!.ms,
  };
}

export async function screens() {
  for (const engine of ENGINES) {
    const schools = [await schoolOn(engine, 1), await schoolOn(engine, 10)];
    const servers = await Promise.all(schools.map((storage) => startServe(storage)));
    const rows = [];
    for (const screen of [...EQUAL_ROWS, ...WHOLE_SCHOOL]) rows.push(await compare(servers, screen));
    printTable(`The app's queries at the usual school and at ten times its size, ${engine}`, rows);
    await ServerProcess.stopAll();
  }
}

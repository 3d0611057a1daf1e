import { appQueries, rowsIn, variablesFor } from '../../support/app-queries';
import { cookieOf, idOf, mondayOf, seedSchool } from '../../support/bulk-school';
import { timeBesideChat } from '../harness/chat-probe';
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

export const SCREENS = [...EQUAL_ROWS, ...WHOLE_SCHOOL];

export function openScreen(url: string, [name, asker, more]: Screen) {
  const { query, operation } = appQueries.find((each) => each.name === name)!;
  const body = { query, variables: { ...variablesFor(operation, 50), ...more } };
  return fetchJson(`${url}/graphql`, cookieOf(idOf(asker)), body);
}

async function compare(servers: ServerProcess[], screen: Screen) {
  const [name, asker] = screen;
  const [usual, large] = await interleave(servers, SIZES.screenRequests, async ({ url }) => {
    const startedAt = performance.now();
    const answer = await openScreen(url, screen);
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

async function reportsBesideChat({ url }: ServerProcess, engine: Engine) {
  const rows = [];
  for (const screen of WHOLE_SCHOOL) {
    rows.push({
      Query: screen[0],
      ...(await timeBesideChat(url, idOf('group'), () => openScreen(url, screen))),
    });
  }
  printTable(`Chat beside the whole school's screens, at ten times the school, ${engine}`, rows);
}

export async function screens() {
  for (const engine of ENGINES) {
    const schools = [await schoolOn(engine, 1), await schoolOn(engine, 10)];
    const servers = await Promise.all(schools.map((storage) => startServe(storage)));
    const rows = [];
    for (const screen of SCREENS) rows.push(await compare(servers, screen));
    printTable(`The app's queries at the usual school and at ten times its size, ${engine}`, rows);
    await reportsBesideChat(servers[1]!, engine);
    await ServerProcess.stopAll();
  }
}

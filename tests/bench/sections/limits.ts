import { randomBytes } from 'node:crypto';
import { addDays } from '../../../api/platform/time';
import { WEEKDAYS } from '../../../api/platform/wall-clock';
import { cookieOf, idOf, mondayOf, seedSchool } from '../../support/bulk-school';
import { createGroup, send, uploadFile } from '../../support/chat';
import { Client, ok, OperationFailed } from '../../support/client';
import { importRoster } from '../../support/rosters';
import { timeBesideChat } from '../harness/chat-probe';
import { ENGINES, seeded, startServe } from '../harness/classwire';
import { printTable } from '../harness/measure';
import { SIZES } from '../harness/sizes';

const { students, summaries, weeks, uploads, uploadBytes } = SIZES.limits;
const BATCHES = 4;
/** Each seeded class has a teacher of its own, and two more are free. */
const FREE_TEACHERS = [summaries, summaries + 1].map((number) => idOf('teacher', number));
const SCHOOL = {
  teachers: summaries + FREE_TEACHERS.length,
  batches: BATCHES,
  studentsPerBatch: students,
  classesPerBatch: summaries / BATCHES,
  pastWeeks: 1,
  messagesPerBatch: 0,
};
const GROUP = { id: idOf('group') };

type Action = () => Promise<unknown>;

const times = <Item>(length: number, make: (index: number) => Item) =>
  Array.from({ length }, (_, index) => make(index));
const mondayDate = (week: number) => mondayOf(week).toISOString().slice(0, 10);
const slotsFrom = (hour: number) =>
  WEEKDAYS.flatMap((weekday) => times(3, (slot) => ({ weekday, time: `${hour + slot}:00`, minutes: 45 })));

function clientOf(url: string, kind: string, number = 0) {
  return new Client(url, { cookie: cookieOf(idOf(kind, number)) });
}

/** In order: the later ones act on the class that the first one creates. */
function classActions(url: string): Record<string, Action> {
  const [admin, student] = [clientOf(url, 'admin'), clientOf(url, 'student')];
  const period = { from: mondayDate(2), until: mondayDate(1 + weeks) };
  const input = {
    ...period,
    name: 'Sample large class',
    batchId: idOf('batch'),
    teacherId: FREE_TEACHERS[0],
    subjectIds: [idOf('subject')],
    slots: slotsFrom(10),
    details: 'a'.repeat(4000),
  };
  let id = '';
  const ask = (fields: string) => student.graphql(`{ class(id: "${id}") { ${fields} } }`);
  const edit = (operation: string) =>
    admin.graphql(operation, { id, input: { slots: slotsFrom(14), teacherId: FREE_TEACHERS[1] } });

  return {
    async 'Create a class of 21 slots a week'() {
      const create = 'mutation ($input: ClassCreateInput!) { classCreate(input: $input) { id } }';
      id = (await admin.graphql(create, { input })).classCreate.id;
    },
    'Preview the same slots with another teacher': () =>
      admin.graphql(
        'query ($input: ClassCreateInput!) { classCreatePreview(input: $input) { studentClash } }',
        {
          input: { ...input, teacherId: FREE_TEACHERS[1] },
        },
      ),
    'Query its meetings, with their details': () => ask('meetings { id details }'),
    'The same over REST, 20 at once': () =>
      Promise.all(times(20, () => ok(student.get(`/api/classes/meetings?ids=${id}`)))),
    'Query 20 aliases of the details': () =>
      ask(`meetings { ${times(20, (index) => `a${index}: details`)} }`),
    'Query meetings { class { meetings } }, 4 at once': () =>
      allFinished(times(4, () => ask('meetings { class { meetings { details } } }'))),
    "Query 49 aliases of each meeting's class": () =>
      ask(`meetings { ${times(49, (index) => `a${index}: class { id }`)} }`),
    "Query every meeting's students": () => ask('meetings { id students { id name } }'),
    'Preview new slots and a new teacher': () =>
      edit(
        'query ($id: ID!, $input: ClassUpdateInput!) { classUpdatePreview(id: $id, input: $input) { change } }',
      ),
    'Change them': () =>
      edit('mutation ($id: ID!, $input: ClassUpdateInput!) { classUpdate(id: $id, input: $input) { id } }'),
    'Cancel 100 days for a holiday': () =>
      admin.graphql('mutation ($input: HolidayInput!) { holidayCancel(input: $input) { meetings } }', {
        input: { from: period.from, until: addDays(period.from, 99) },
      }),
    'Delete the class': () => admin.graphql(`mutation { classDelete(id: "${id}") { __typename } }`),
  };
}

function otherActions(url: string): Record<string, Action> {
  const admin = clientOf(url, 'admin');
  const file = randomBytes(uploadBytes);
  const exportOf = (table: string, format: string) => () =>
    ok(
      admin.get(
        `/api/services/report/export?table=${table}&format=${format}&from=${mondayDate(-1)}&until=${mondayDate(0)}`,
      ),
    );
  const roster = times(SIZES.rosterRows, (row) => `Sample pupil ${row},pupil${row}@example.com`);

  return {
    [`Upload ${uploads} files at once`]: () =>
      Promise.all(times(uploads, () => ok(uploadFile(admin, GROUP, 'notes.bin', file)))),
    async [`Approve ${summaries} summaries`]() {
      const { nodes } = (await admin.graphql(SUBMITTED, { first: summaries })).summaries;
      await admin.graphql(APPROVE, { nodes });
    },
    async [`Create a group of ${(BATCHES * students).toLocaleString('en')}, and write to it`]() {
      const members = times(BATCHES * students - 1, (number) => ({ id: idOf('student', number) }));
      await send(admin, await createGroup(admin, members), 'a'.repeat(4000));
    },
    'Export the attendance marks, CSV': exportOf('attendance-marks', 'csv'),
    'Export the attendance marks, xlsx': exportOf('attendance-marks', 'xlsx'),
    'Export the class log, xlsx': exportOf('class-log', 'xlsx'),
    [`Import and invite ${roster.length.toLocaleString('en')} people`]: () =>
      ok(importRoster(admin, ['name,email', ...roster].join('\n'), 'role=student&invite=true')),
  };
}

const SUBMITTED = `query ($first: Int) {
  summaries(filter: { statuses: [SUBMITTED] }, first: $first) { nodes { id version } }
}`;
const APPROVE = 'mutation ($nodes: [SummaryVersionInput!]!) { summaryApproveMany(summaries: $nodes) { id } }';

/** Like `Promise.all`, but leaves nothing running into the next action's time. */
async function allFinished(requests: Promise<unknown>[]) {
  await Promise.allSettled(requests);
  return Promise.all(requests);
}

/** A refusal that names a limit is a sound outcome. Any other failure fails the section, after its tables. */
function outcomeOf(error: unknown) {
  const isOverLimit =
    error instanceof OperationFailed && /Ask for (less|fewer)|under way/.test(error.message);
  return isOverLimit ? `Refused: ${error.message.split('. ')[0]}` : `FAILED: ${String(error).slice(0, 120)}`;
}

/** The largest input that each heavy action allows, and how long it keeps someone else's message waiting. */
export async function limits() {
  let failures = 0;
  for (const engine of ENGINES) {
    const storage = await seeded(engine, (db) => seedSchool(db, SCHOOL));
    const server = await startServe(storage, { NODE_OPTIONS: '--max-old-space-size=1024' });
    const rows = [];
    for (const [name, action] of Object.entries({
      ...classActions(server.url),
      ...otherActions(server.url),
    })) {
      let outcome = 'Done';
      const figures = await timeBesideChat(server.url, GROUP.id, () =>
        action().catch((error: unknown) => (outcome = outcomeOf(error))),
      ).catch((error: unknown) => {
        outcome = `FAILED for chat: ${String(error)}`;
        return { 'Time, s': NaN, 'Longest wait of a message, s': NaN };
      });
      if (outcome.startsWith('FAILED')) failures += 1;
      rows.push({ Action: name, Outcome: outcome, ...figures });
    }
    printTable(`The largest inputs, in batches of ${students}, with a 1 GB heap, on ${engine}`, rows);
    await server.stop();
  }
  if (failures > 0) throw new Error(`${failures} of the actions failed.`);
}

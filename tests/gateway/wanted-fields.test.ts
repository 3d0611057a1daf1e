import { beforeAll, expect, test } from 'vitest';
import { cookieOf, idOf, mondayOf, SEEDED_AT, seedSchool } from '../support/bulk-school';
import { Client, ok } from '../support/client';
import { useRelayedGateway } from '../support/relayed-gateway';
import { useSchool } from '../support/school';

const WANTED = 'x-classwire-wanted';
const CALENDAR = '/api/meetings/calendar';
const range = { from: mondayOf(-1).toISOString(), to: mondayOf(2).toISOString() };

const school = useSchool({ now: SEEDED_AT });
const gateway = useRelayedGateway(school);
const login = { cookie: cookieOf(idOf('admin')) };

beforeAll(() => {
  const size = { teachers: 2, batches: 2, studentsPerBatch: 1, classesPerBatch: 1, pastWeeks: 1 };
  return seedSchool(school.db, { ...size, messagesPerBatch: 0 });
});

function ask(operation: string, fragments = '') {
  const query = `query ($from: DateTime!, $to: DateTime!) { ${operation} } ${fragments}`;
  return new Client(gateway.url, login).graphql(query.replaceAll('RANGE', 'from: $from, to: $to'), range);
}

test.each([
  ['meetings(RANGE) { __typename }'],
  ['meetings(RANGE) { id start teacher { name } subjects { id } reason { text } }'],
  ['meetings(RANGE) { when: start who: teacher { name } teacher { id } end @include(if: true) }'],
  [
    'meetings(RANGE) { ...Named ... on Meeting { batch { id } } }',
    'fragment Named on Meeting { batch { name } }',
  ],
  ['meetings(RANGE) { id } meetings(RANGE) { name } others: meetings(RANGE) { status }'],
  ['meetings(RANGE) { class { name } summary { status } }'],
  ['meetings(RANGE) { batch { students { name } } subjects { chapters { title } } }'],
])(
  '%s answers the same, compiled or not, as from the whole REST answer',
  async (operation, fragments = '') => {
    const trimmed = [];
    for (let run = 0; run < 5; run++) trimmed.push(await ask(operation, fragments));

    gateway.intercept(CALENDAR, ({ request, pass }) => {
      delete request.headers[WANTED];
      pass();
    });
    const whole = await ask(operation, fragments);

    expect(whole.meetings).toHaveLength(6);
    for (const answer of trimmed) expect(answer).toEqual(whole);
  },
);

test('the api sends a gateway only what it wants, and anyone else everything', async () => {
  await ask('meetings(RANGE) { name teacher { name } }');
  const { headers } = gateway.calls[0]!;
  const url = gateway.calls[0]!.url as `/api/meetings/calendar?${string}`;
  const wanted = { ...login, [WANTED]: String(headers[WANTED]) };
  const secret = { 'x-classwire-secret': school.api.services.settings.internalSecret };

  const [forGateway] = await ok(new Client(school.api.url, { ...wanted, ...secret }).get(url));
  const [forOthers] = await ok(new Client(school.api.url, wanted).get(url));

  expect(forGateway).toEqual({ name: forOthers.name, teacher: { name: forOthers.teacher.name } });
  expect(forOthers).toHaveProperty('batch.name');
});

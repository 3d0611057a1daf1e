import { sql } from 'kysely';
import { beforeAll, describe, expect, test } from 'vitest';
import { MemoryInUse } from '../../gateway/graphql/memory-in-use';
import { Pacer } from '../../gateway/graphql/pacer';
import { MEGABYTE } from '../../gateway/limits';
import { cookieOf, idOf, mondayOf, SEEDED_AT, seedSchool } from '../support/bulk-school';
import { Client } from '../support/client';
import { useRelayedGateway } from '../support/relayed-gateway';
import { useSchool } from '../support/school';

const MEETINGS = 261;
const CLASS_MEETINGS = '/api/classes/meetings';

const school = useSchool({ now: SEEDED_AT });
const gateway = useRelayedGateway(school);
const as = (kind: string, number = 0) => new Client(gateway.url, { cookie: cookieOf(idOf(kind, number)) });
const inClass = (fields: string) => `{ class(id: "${idOf('class')}") { ${fields} } }`;
const aliases = (count: number, field: string) =>
  Array.from({ length: count }, (_, index) => `a${index}: ${field}`).join(' ');

beforeAll(async () => {
  const size = { teachers: 1, batches: 1, studentsPerBatch: 201, classesPerBatch: 1, pastWeeks: 0 };
  await seedSchool(school.db, { ...size, messagesPerBatch: 0 });
  await sql`update classes set details = repeat('a', 4000)`.execute(school.db);
  await addMeetings(1, MEETINGS - 2);
});

/** One a day, counted from the day of a seeded one. */
async function addMeetings(firstDay: number, lastDay: number) {
  await sql`
    insert into meetings (class_id, batch_id, teacher_id, starts_at, ends_at, original_start, day, slot_day, status)
    select class_id, batch_id, teacher_id, starts_at + shift, ends_at + shift, starts_at + shift, day + n, day + n, 'SCHEDULED'
    from meetings, generate_series(${firstDay}::int, ${lastDay}::int) as n, make_interval(days => n) as shift
    where id = ${idOf('meeting1/')}
  `.execute(school.db);
}

async function expectRefused(query: string, limit: string) {
  const { body } = await as('student').post('/graphql', { query });
  expect(body.data ?? null).toBeNull();
  expect(body.errors).toMatchObject([
    { message: expect.stringContaining(limit), extensions: { code: 'QUERY_TOO_COMPLEX' } },
  ]);
}

describe('one answer', () => {
  test('may be 16 MB, counting each alias, whether or not its query has been compiled', async () => {
    const query = inClass(`meetings { ${aliases(15, 'details')} }`);
    for (let run = 0; run < 4; run++) {
      expect((await as('student').graphql(query)).class.meetings).toHaveLength(MEETINGS);
    }
    await expectRefused(inClass(`meetings { ${aliases(17, 'details')} }`), '16 MB');
  });

  test('is measured in a compiled query too, in bytes and not in characters', async () => {
    const query = `query ($id: ID!) { class(id: $id) { meetings { ${aliases(10, 'details')} } } }`;
    const ask = () => as('student').graphql(query, { id: idOf('class') });
    for (let run = 0; run < 4; run++) await ask();
    gateway.intercept(CLASS_MEETINGS, ({ response }) =>
      response.end(
        JSON.stringify(Array(MEETINGS).fill({ classId: idOf('class'), details: 'é'.repeat(4000) })),
      ),
    );
    await expect(ask()).rejects.toThrow('16 MB');
  });

  test('counts a text each time that a circle of fields repeats it', () =>
    expectRefused(inClass('meetings { class { meetings { details } } }'), '16 MB'));

  test('does not count what a directive skips', async () => {
    const query = inClass(`meetings { id ${aliases(20, 'details @skip(if: true)')} }`);
    expect((await as('student').graphql(query)).class.meetings).toHaveLength(MEETINGS);
  });

  test('may hold 300,000 values, and keeps its order when it is built in slices', async () => {
    const { class: series } = await as('student').graphql(
      inClass('meetings { id class { meetings { id } } }'),
    );
    const ids = series.meetings.map(({ id }) => ({ id }));
    expect(series.meetings.at(-1)!.class.meetings).toEqual(ids);

    await expectRefused(inClass(`meetings { class { meetings { ${aliases(5, 'version')} } } }`), '300,000');
  });

  test('is bounded for introspection too', () => {
    const inner = 'fields { name type { kind name } args { name type { kind name } } }';
    const fields = `fields { type { ${inner} ofType { ${inner} ofType { ofType { ${inner} } } } } }`;
    return expectRefused(
      `{ __schema { ${aliases(50, 'types { ...T }')} } } fragment T on __Type { ${fields} }`,
      '300,000',
    );
  });

  test('may read 48 MB from the api, and makes no more calls once it is refused', async () => {
    gateway.intercept('/api/meetings/calendar', ({ response }) => response.end('[]'.padEnd(10 * MEGABYTE)));
    const weeks = Array.from({ length: 30 }, (_, week) => {
      const [from, to] = [week, week + 1].map((number) => mondayOf(number).toISOString());
      return `a${week}: meetings(from: "${from}", to: "${to}") { id }`;
    });
    await expectRefused(`{ ${weeks.join(' ')} }`, '48 MB');
    await as('student').graphql('{ viewer { user { id } } }');
    expect(gateway.calls.length).toBeLessThan(15);
  });

  test('to a mutation, once refused, says that the change was made, and later mutations do not run', async () => {
    const rename = (name: string) => `classUpdate(id: "${idOf('class')}", input: { name: "${name}" })`;
    const query = `mutation {
      first: ${rename('First')} { meetings { ${aliases(20, 'details')} } }
      second: ${rename('Second')} { id }
    }`;
    await expect(as('admin').graphql(query)).rejects.toThrow(/^The change was made.*16 MB/);
    expect((await as('admin').graphql(inClass('name'))).class.name).toBe('First');
  });
});

describe("the api's own answers", () => {
  test("list at most 40,000 of meetings' students", async () => {
    const { class: series } = await as('admin').graphql(inClass('meetings { id }'));
    const ids = series.meetings.map(({ id }) => id);
    const read = (count: number) =>
      as('admin').get(`/api/meetings/students?ids=${ids.slice(0, count).join()}`);

    expect((await read(199)).body.at(-1)!.students).toHaveLength(201);
    expect(await read(200)).toMatchObject({
      status: 400,
      body: { message: expect.stringContaining('40,000') },
    });
    await expect(as('admin').graphql(inClass('meetings { students { id name } }'))).rejects.toThrow('40,000');
  });

  test("hold at most 32 MB of meetings' texts", async () => {
    // One text past its own limit stands in for thousands of meetings.
    const setDetails = (length: number) =>
      sql`update classes set details = repeat('a', ${length}::int)`.execute(school.db);
    await addMeetings(1001, 1500);
    await setDetails(Math.ceil((32 * MEGABYTE) / (MEETINGS + 500)));
    const answer = await as('admin').get(`${CLASS_MEETINGS}?ids=${idOf('class')}`);
    await setDetails(4000);
    await sql`delete from meetings where day > (select day + 1000 from meetings where id = ${idOf('meeting1/')})`.execute(
      school.db,
    );
    expect(answer).toMatchObject({ status: 400, body: { message: expect.stringContaining('32 MB') } });
  });
});

describe('large operations in flight', () => {
  test("hold at most 100 MB for one person, while their small ones and other people's go on", async () => {
    const unfinished: (() => void)[] = [];
    gateway.intercept(CLASS_MEETINGS, ({ response }) => {
      response.write('['.padEnd(30 * MEGABYTE));
      unfinished.push(() => response.end(']'));
    });
    const ask = (client: Client) => client.post('/graphql', { query: inClass('meetings { id }') });
    const answers = Array.from({ length: 4 }, () => ask(as('student')));

    const refused = await Promise.race(answers);
    expect([refused.status, refused.body.errors[0].extensions.code]).toEqual([429, 'RATE_LIMITED']);
    gateway.mend();
    expect((await as('student').graphql(inClass('id'))).class.id).toBe(idOf('class'));
    expect((await ask(as('student', 1))).body.data.class.meetings).toHaveLength(MEETINGS);

    await expect.poll(() => unfinished).toHaveLength(4);
    for (const finish of unfinished) finish();
    expect((await Promise.all(answers)).map(({ status }) => status).sort()).toEqual([200, 200, 200, 429]);
    const large = inClass(`meetings { ${aliases(15, 'details')} }`);
    expect((await as('student').graphql(large)).class.meetings).toHaveLength(MEETINGS);
  });

  test('hold at most 400 MB for everyone together', () => {
    const memory = new MemoryInUse();
    for (const person of 'abcd') memory.add(person, 100 * MEGABYTE);
    expect(memory.isExceeded('a')).toBe(false);
    memory.add('e', 1);
    expect(memory.isExceeded('e')).toBe(true);
  });

  test('let the event loop run between slices of a long list', async () => {
    const seen: string[] = [];
    const rows = new Pacer().pace(['first', 'second', 'third'], 60_000) as (string | Promise<string>)[];
    const built = rows.map(async (row) => {
      seen.push(await row);
      setImmediate(() => seen.push('other work'));
    });
    await Promise.all(built);
    expect(seen.indexOf('other work')).toBeLessThan(seen.indexOf('third'));
    expect(seen).toContain('other work');
  });
});

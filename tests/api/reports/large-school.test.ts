import { sql } from 'kysely';
import { beforeAll, expect, test } from 'vitest';
import { reportIndexes } from '../../../api/migrations/0027-report-indexes';
import { cookieOf, idOf, mondayOf, SEEDED_AT, seedSchool } from '../../support/bulk-school';
import { Client, ok } from '../../support/client';
import { useSchool } from '../../support/school';
import { read } from './reading';

// Large enough that each report takes several statements.
const SIZE = {
  teachers: 30,
  batches: 110,
  studentsPerBatch: 10,
  classesPerBatch: 10,
  pastWeeks: 4,
  messagesPerBatch: 30,
};
const APPROVED_WEEKS = 3;
const STUDENTS = SIZE.batches * SIZE.studentsPerBatch;
const MARKS_OF_STUDENT = SIZE.classesPerBatch * APPROVED_WEEKS;
const MEETINGS = SIZE.batches * MARKS_OF_STUDENT;

const school = useSchool({ now: SEEDED_AT });
const as = (kind: string) => new Client(school.url, { cookie: cookieOf(idOf(kind)) });
const day = (date: Date) => date.toISOString().slice(0, 10);
const PERIOD = `from=${day(mondayOf(-4))}&until=${day(new Date(mondayOf(-1).getTime() - 1))}`;

beforeAll(async () => {
  await seedSchool(school.db, SIZE);
  await sql`update attendance set presence = 'ABSENT' where student_id = ${idOf('student', STUDENTS - 1)}`.execute(
    school.db,
  );
  await sql`delete from enrolments where student_id = ${idOf('student', STUDENTS - 1)}`.execute(school.db);
  // As in a school that was upgraded with these marks in it.
  await sql
    .raw(`drop table marked_students; drop index meetings_open_by_status; ${reportIndexes}`)
    .execute(school.db);
});

test('totals that are counted in slices hold every meeting once', async () => {
  const hours = await read(as('admin'), '/hours', PERIOD);
  expect(hours).toHaveLength(SIZE.teachers);
  expect(hours.reduce((sum, row) => sum + row.approvedMinutes, 0)).toBe(MEETINGS * 60);
  expect(await read(as('admin'), '/summary', PERIOD)).toMatchObject({
    meetings: MEETINGS,
    approved: MEETINGS,
  });
});

test.for([
  ['teacher-meetings', '', MEETINGS],
  ['attendance-marks', `&studentId=${idOf('student', 1)}`, MARKS_OF_STUDENT],
] as const)(
  'the export of %s lists each row once and by start, across slices',
  async ([table, filter, count]) => {
    const file = await ok(
      as('admin').download(`/api/services/report/export?table=${table}&${PERIOD}${filter}`),
    );
    const lines = file.toString().trimEnd().split('\r\n').slice(1);
    const starts = lines.map((line) => line.split(',')[0]);
    expect([lines.length, new Set(lines).size]).toEqual([count, count]);
    expect(starts).toEqual(starts.toSorted());
  },
);

test('attendance lists every student, one whose enrolment was deleted included', async () => {
  const all = await read(as('admin'), '/attendance', PERIOD);
  expect(all.totalCount).toBe(STUDENTS);
  expect(all.nodes[0]).toMatchObject({ present: MARKS_OF_STUDENT, total: MARKS_OF_STUDENT, rate: 1 });

  expect(await read(as('admin'), '/attendance', `${PERIOD}&flaggedOnly=true`)).toMatchObject({
    totalCount: 1,
    nodes: [{ student: { id: idOf('student', STUDENTS - 1) }, longestAbsence: MARKS_OF_STUDENT, rate: 0 }],
  });
});

test("a search needs its common words as well as its rare ones, in one's own threads", async () => {
  const search = async (text: string) => {
    const query = 'query ($text: String!) { messageSearch(search: $text) { nodes { text } } }';
    return (await as('coordinator').graphql(query, { text })).messageSearch.nodes.map((node) => node.text);
  };
  await sql`update messages set text = 'Only 2201' where id = ${idOf('message', 1)}`.execute(school.db);

  expect(await search('message 2201')).toEqual(['Sample message 2201']);
  expect(await search('2201')).toEqual(['Sample message 2201', 'Only 2201']);
  expect(await search('sample message')).toHaveLength(50);
  expect(await search('message 2299')).toEqual([]);
});

test('a long list is sent whole, and in order', async () => {
  const range = `from=${mondayOf(1).toISOString()}&to=${mondayOf(2).toISOString()}`;
  const meetings = await ok(as('admin').get(`/api/meetings/calendar?${range}`));
  const starts = meetings.map((meeting) => meeting.start);
  expect(new Set(meetings.map((meeting) => meeting.id)).size).toBe(SIZE.batches * SIZE.classesPerBatch);
  expect(starts).toEqual(starts.toSorted());
});

test.for(['admin', 'teacher', 'student'])(
  'a list and a page describe meetings alike to the %s',
  async (kind) => {
    const { nodes } = await ok(as(kind).get('/api/meetings/upcoming?first=20'));
    expect(nodes.length).toBeGreaterThan(0);
    expect(await ok(as(kind).get(`/api/meetings?ids=${nodes.map((meeting) => meeting.id)}`))).toEqual(nodes);
  },
);

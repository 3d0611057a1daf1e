import { beforeAll, describe, expect, test } from 'vitest';
import { type Client } from '../../support/client';
import type { Rest } from '../../support/replies';
import { useSchool } from '../../support/school';
import { FORMULA, SMALL_SCHOOL_START, buildSmallSchool, type SmallSchool } from '../../support/small-school';
import { approvedMinutes, JANUARY, read } from './reading';

// Every expected figure is worked out from the table above `buildSmallSchool`, never from an answer.
const school = useSchool({ now: SMALL_SCHOOL_START });
let small: SmallSchool;
beforeAll(async () => void (small = await buildSmallSchool(school)));

async function meetingsIn(
  reader: Client,
  path: '' | '/hours/meetings' | '/cancellations/meetings',
  narrowing = '',
) {
  const { nodes } = await read(reader, path, `${JANUARY}&${narrowing}`);
  return nodes.map(({ id }) => Object.entries(small.meetings).find(([, meeting]) => meeting.id === id)![0]);
}

const tally = (row: Rest<'StudentAttendance'> | Rest<'BatchAttendance'>) => [
  row.present,
  row.late,
  row.absent,
  row.excused,
  row.total,
  row.rate,
];

describe('January', () => {
  test('teacher hours go to whoever taught, with each doubtful kind in its own column', async () => {
    const { teacherHours } = await school.root.graphql(`{
      teacherHours(period: { year: 2027, month: 1 }) {
        teacher { name } approvedMeetings approvedMinutes unapprovedMeetings unapprovedMinutes
        studentNoShows studentNoShowMinutes lateCancellations lateCancellationMinutes
      }
    }`);
    expect(teacherHours.map(Object.values)).toEqual([
      [{ name: 'Sam Sample' }, 2, 60 + 45, 0, 0, 0, 0, 0, 0],
      [{ name: 'Tara Sample' }, 4, 55 + 60 + 30 + 60, 2, 50 + 90, 1, 30, 1, 60],
    ]);
  });

  test('the class log holds every meeting that starts in it, and its totals add up', async () => {
    expect(await meetingsIn(school.root, '')).toEqual(Object.keys(small.meetings).slice(1, -2));
    expect(await read(school.root, '/summary')).toEqual({
      meetings: 11,
      approved: 6,
      approvedMinutes: 310,
      unapproved: 2,
      cancelled: 2,
      teacherNoShows: 1,
    });
    const { nodes } = await read(school.root, '');
    expect(nodes[1]).toMatchObject({ subjects: ['Maths'], approvedMinutes: 60, attended: 2, expected: 3 });
    expect(nodes[5]).toMatchObject({
      summaryStatus: 'REJECTED',
      approvedMinutes: null,
      unapprovedMinutes: 50,
      covered: null,
    });
  });

  test('attendance keeps the student who left, and flags the one who stays away', async () => {
    const { nodes } = await read(school.root, '/attendance');
    expect(
      nodes.map((row) => [
        row.student.name,
        row.batch.name,
        ...tally(row),
        row.longestAbsence,
        row.repeatedAbsence,
      ]),
    ).toEqual([
      ['Ana Sample', 'Alpha', 4, 0, 1, 0, 5, 4 / 5, 1, false],
      ['Ana Sample', 'Beta', 1, 0, 0, 0, 1, 1, 0, false],
      ['Ben Sample', 'Alpha', 0, 1, 3, 1, 5, 1 / 4, 3, true],
      ['Cai Sample', 'Alpha', 3, 0, 0, 0, 3, 1, 0, false],
    ]);
    expect(await read(school.root, '/attendance', `${JANUARY}&flaggedOnly=true`)).toMatchObject({
      totalCount: 1,
    });
    expect((await read(school.root, '/attendance/batches')).nodes.map(tally)).toEqual([
      [7, 1, 4, 1, 13, 8 / 12],
      [1, 0, 0, 0, 1, 1],
    ]);
  });

  test.each([
    ['two absences of three are repeated', 'from=2027-01-01&until=2027-01-14', true],
    ['a single absence is not', 'from=2027-01-05&until=2027-01-05', false],
  ])('%s', async (_, period, repeatedAbsence) => {
    const { nodes } = await read(school.root, '/attendance', `${period}&studentId=${small.ben.id}`);
    expect(nodes).toMatchObject([{ repeatedAbsence }]);
  });

  test('coverage counts nothing from the reopened summary, and nothing after the period', async () => {
    const chaptersIn = async (query: string) =>
      (await read(school.root, '/coverage', query)).nodes.map((row) => [
        row.batch.name,
        ...row.chapters.map((chapter) => [
          chapter.title,
          chapter.started,
          chapter.finishedOn,
          chapter.meetings,
        ]),
      ]);
    expect(await chaptersIn(JANUARY)).toEqual([
      [
        'Alpha',
        ['Fractions', true, '2027-01-01', 1],
        ['Decimals', true, null, 1],
        ['Ratios', false, null, 0],
      ],
      ['Beta', ['Verbs', false, null, 0]],
    ]);
    expect(await chaptersIn('year=2026&month=12')).toEqual([
      ['Alpha', ['Fractions', true, null, 1], ['Decimals', false, null, 0], ['Ratios', false, null, 0]],
    ]);
  });

  test('cancellations are counted by party and reason', async () => {
    expect(await read(school.root, '/cancellations')).toMatchObject([
      { reason: { party: 'STUDENT', text: 'Illness' }, meetings: 1, late: 1, minutes: 60 },
      { reason: { party: 'SCHOOL', text: 'Holiday' }, meetings: 1, late: 0, minutes: 60 },
    ]);
  });

  test('each total opens the rows behind it', async () => {
    const behind = (narrowing: string) => meetingsIn(school.root, '', narrowing);
    expect(await behind(`figure=APPROVED&teacherId=${small.sam.id}`)).toEqual(['english', 'covered']);
    expect(await behind('figure=UNAPPROVED')).toEqual(['reopened', 'unwritten']);
    expect(await behind('figure=STUDENT_NO_SHOW')).toEqual(['nobodyCame']);
    expect(await behind('figure=TEACHER_NO_SHOW')).toEqual(['teacherAway']);
    expect(await behind('figure=LATE_CANCELLATION')).toEqual(['cancelledLate']);
    expect(await behind('figure=CANCELLED&party=SCHOOL')).toEqual(['cancelledEarly']);
    expect(await behind('figure=CANCELLED&reasonId=student-illness')).toEqual(['cancelledLate']);
    expect(await behind(`chapterId=${small.maths.chapters[1].id}`)).toEqual(['plain']);
    const marks = await read(
      school.root,
      '/attendance/marks',
      `${JANUARY}&presence=ABSENT&studentId=${small.ana.id}`,
    );
    expect(marks.nodes).toMatchObject([{ meetingId: small.meetings.nobodyCame.id }]);
  });

  test('filters narrow the figures, alone and together', async () => {
    const filtered = (filters: string) => approvedMinutes(school.root, `${JANUARY}&${filters}`);
    expect(await filtered(`batchId=${small.alpha.id}`)).toEqual({ Sam: 45, Tara: 205 });
    expect(await filtered(`subjectId=${small.english.id}`)).toEqual({ Sam: 60 });
    expect(await filtered(`studentId=${small.cai.id}`)).toEqual({ Sam: 45, Tara: 55 + 60 });
    expect(
      await filtered(`studentId=${small.ana.id}&teacherId=${small.sam.id}&batchId=${small.beta.id}`),
    ).toEqual({ Sam: 60 });
  });

  test.each(['', '/attendance', '/attendance/batches', '/attendance/marks', '/coverage'] as const)(
    'paging through report%s one row at a time gives every row once',
    async (path) => {
      const rows: unknown[] = [];
      for (let page = { hasNextPage: true, endCursor: '' }; page.hasNextPage;) {
        const { nodes, pageInfo } = await read(
          school.root,
          path,
          `${JANUARY}&first=1&after=${page.endCursor}`,
        );
        rows.push(...nodes);
        page = pageInfo;
      }
      expect(rows.length).toBeGreaterThan(1);
      expect(rows).toEqual((await read(school.root, path)).nodes);
    },
  );
});

describe('periods', () => {
  test.each([
    ['year=2026&month=12', { Tara: 60 }],
    ['year=2027&month=2', { Sam: 40 }],
    ['year=2026&week=53', { Tara: 60 + 55 }],
    ['year=2027&week=1', { Sam: 60, Tara: 60 }],
    ['from=2027-01-31&until=2027-01-31', { Tara: 60 }],
  ])("%s is cut in the school's zone", async (period, minutes) => {
    expect(await approvedMinutes(school.root, period)).toEqual(minutes);
  });

  test('a meeting that is still to come is in no report', async () => {
    expect(await read(school.root, '/summary', 'year=2027&month=2')).toMatchObject({
      meetings: 1,
      unapproved: 0,
    });
  });

  test.each([
    [{ year: 2027, week: 0 }, 'Week number must be between 1 and 53.'],
    [{ year: 2027, week: 54 }, 'Week number must be between 1 and 53.'],
    [{ year: 2027, week: 53 }, 'The year 2027 has only 52 weeks.'],
    [{ from: '2027-02-01', until: '2027-01-01' }, 'The period cannot end before it starts.'],
    [
      { from: '2027-01-01', until: '2027-01-02', year: 2027, week: 1 },
      expect.stringMatching(/^Give the period/),
    ],
    [{}, expect.stringMatching(/^Give the period/)],
  ])('%j is refused', async (period, message) => {
    const asked = school.root.graphql(
      'query ($period: PeriodInput!) { teacherHours(period: $period) { approvedMinutes } }',
      { period },
    );
    await expect(asked).rejects.toMatchObject({ code: 'BAD_USER_INPUT', message });
  });
});

describe('who sees what', () => {
  test('teachers see their own hours, a super teacher too, and a coordinator those of her batches', async () => {
    expect(await approvedMinutes(small.tara)).toEqual({ Tara: 205 });
    expect(await approvedMinutes(small.sam)).toEqual({ Sam: 105 });
    expect(await approvedMinutes(small.cora)).toEqual({ Sam: 45, Tara: 205 });
    expect(await meetingsIn(small.sam, '/hours/meetings')).toEqual(['english', 'covered', 'teacherAway']);
    expect(await meetingsIn(small.sam, '')).toHaveLength(11);
  });

  test("a student learns nothing of a classmate's attendance, by any route", async () => {
    const { ana, ben } = small;
    expect((await read(ana, '/attendance/batches')).nodes.map(tally)[0]).toEqual([4, 0, 1, 0, 5, 4 / 5]);
    for (const path of ['/attendance', '/attendance/marks']) {
      expect(JSON.stringify(await read(ana, path))).not.toContain('Ben');
      expect(await read(ana, path, `${JANUARY}&studentId=${ben.id}`)).toMatchObject({ totalCount: 0 });
    }
    expect(await read(ana, '/choices', 'report=attendance&kind=STUDENT')).toEqual([
      { id: ana.id, name: ana.name },
    ]);
    expect(String(await read(ana, '/export', `${JANUARY}&table=attendance-marks`))).not.toContain('Ben');
    expect((await ana.get(`/api/services/report/export?${JANUARY}&table=class-log`)).status).toBe(403);
  });

  test("the accountant gets the rows behind the hours without a summary's text", async () => {
    const { nodes } = await read(small.accountant, '/hours/meetings');
    expect(nodes[2]).toMatchObject({ approvedMinutes: 60, covered: null, homework: null, summaryId: null });
    expect((await read(small.sam, '/hours/meetings')).nodes[0]).toMatchObject({ covered: FORMULA });
    expect(
      String(await read(small.accountant, '/export', `${JANUARY}&table=teacher-meetings`)),
    ).not.toContain('HYPERLINK');
  });

  test('the names to filter by are those within reach', async () => {
    const names = async (reader: Client, query: string) =>
      (await read(reader, '/choices', query)).map((named) => named.name);
    expect(await names(small.accountant, 'report=teacher-hours&kind=BATCH')).toEqual(['Alpha', 'Beta']);
    expect(await names(small.accountant, 'report=attendance&kind=STUDENT&search=cAI')).toEqual([
      'Cai Sample',
    ]);
    expect(await names(small.tara, 'report=class-log&kind=SUBJECT')).toEqual(['Maths']);
    expect(await names(small.tara, 'report=class-log&kind=TEACHER')).toEqual(['Tara Sample']);
    expect(
      (await small.accountant.get('/api/services/report/choices?report=coverage&kind=BATCH')).status,
    ).toBe(403);
  });
});

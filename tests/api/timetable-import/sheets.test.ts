import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import writeXlsxFile from 'write-excel-file/node';
import { addDays } from '../../../api/platform/time';
import { ok } from '../../support/client';
import { useSchool } from '../../support/school';
import {
  actOn,
  addBatch,
  addClass,
  addStaffedBatch,
  addSubject,
  editClass,
  slot,
} from '../../support/timetable';
import { classesOf, importTimetable } from '../../support/timetable-import';

const school = useSchool();

const WEEKLY = 'Class,Weekday,Start,End,From,Until';
const DATED = 'Class,Date,Start,Minutes,Teacher';
const NOTHING = { classes: 0, meetings: 0, batches: 0, enrolments: 0, holidays: 0 };
const csv = (...lines: string[]) => lines.join('\n');

/** A batch and a teacher of its own, which are the import's defaults. */
async function setUp(input: Record<string, unknown> = {}) {
  const teacher = await school.add('TEACHER');
  const batch = await addBatch(school.root, input);
  const send = (file: string | Buffer, query = '') =>
    importTimetable(school.root, file, `batchId=${batch.id}&teacherId=${teacher.id}&${query}`);
  const run = (file: string | Buffer, query?: string) => ok(send(file, query));
  return { teacher, batch, send, run, classes: () => classesOf(school.root, batch) };
}

test('the sample file imports as it is, and changes nothing a week later', async () => {
  await school.add('TEACHER', { name: 'Sample Teacher One', email: 'teacher.one@example.com' });
  await school.add('TEACHER', { name: 'Sample Teacher Two', email: 'teacher.two@example.com' });
  const batch = await addBatch(school.root, { name: 'Sample Year 7' });
  await addBatch(school.root, { name: 'Sample Year 8' });
  for (const name of ['Sample Mathematics', 'Sample English']) await addSubject(school.root, { name });
  const file = readFileSync('web/public/samples/timetable.csv');

  const preview = await ok(importTimetable(school.root, file, 'dryRun=true&batchId=&teacherId='));
  expect(await classesOf(school.root, batch)).toEqual([]);
  expect(await ok(importTimetable(school.root, file))).toEqual(preview);
  expect(preview.added).toEqual({ ...NOTHING, classes: 4, meetings: 72 });
  expect(preview.rows.filter((row) => row.message)).toEqual([]);
  expect((await classesOf(school.root, batch))[1]).toMatchObject({
    subjects: [{ name: 'Sample Mathematics' }],
    slots: [slot('MONDAY', '16:00'), slot('WEDNESDAY', '15:00')],
    joinLink: 'https://example.com/sample-room-1',
  });
  expect((await ok(importTimetable(school.root, file, 'answers=from:2027-01-07'))).added).toEqual(NOTHING);
});

test('a weekly row keeps its time through a clock change, and leaves holidays out', async () => {
  const { batch, run, classes } = await setUp({ timeZone: 'Europe/Berlin' });
  const holiday = { name: 'Sample break', from: '2027-03-14', until: '2027-03-14', batchIds: [batch.id] };
  await ok(school.root.post('/api/holidays', holiday));
  const { rows } = await run(csv(WEEKLY, 'Art,Sunday,10:00,11:00,2027-03-07,2027-03-28'));
  expect(rows[0]?.message).toBe('Lessons left out for holidays: 1.');
  expect((await classes())[0]?.starts).toEqual(['03-07 09:00', '03-21 09:00', '03-28 08:00']);
});

test('dated lessons fold into a series whose exceptions outlast an edit', async () => {
  const { teacher, run, classes } = await setUp();
  const cover = await school.add('TEACHER');
  const file = csv(
    DATED,
    ...['01-04', '01-11', '01-25', '02-01', '02-15', '02-22', '03-08', '03-15'].map(
      (day) => `Art,2027-${day},10:00,60,`,
    ),
    'Art,2027-02-09,14:00,60,',
    `Art,2027-03-01,10:00,60,${cover.email}`,
    'Art,2027-01-06,08:00,30,',
  );
  expect((await run(file)).added).toEqual({ ...NOTHING, classes: 1, meetings: 11 });
  const [series] = await classes();
  expect(series).toMatchObject({ teacher: { id: teacher.id }, slots: [slot('MONDAY', '10:00')] });

  await ok(editClass(school.root, series!, { slots: [slot('MONDAY', '11:00')] }));
  expect((await classes())[0]?.starts.join()).toBe(
    '01-04 11:00,01-06 08:00,01-11 11:00,01-18 10:00 CANCELLED,01-25 11:00,02-01 11:00,02-09 14:00 RESCHEDULED,' +
      '02-15 11:00,02-22 11:00,03-01 10:00,03-08 11:00,03-15 11:00',
  );
  expect((await classes())[0]?.meetings[9]?.teacher.id).toBe(cover.id);
});

test('a time that changes in mid-term begins a new period of the same class', async () => {
  const { run, classes } = await setUp();
  await run(
    csv(WEEKLY, 'Art,Mon,10:00,11:00,2027-01-04,2027-01-17', 'Art,Wed,12:00,13:00,2027-01-18,2027-01-31'),
  );
  expect(await classes()).toMatchObject([
    {
      periods: [
        { from: '2027-01-04', slots: [slot('MONDAY', '10:00')] },
        { from: '2027-01-18', slots: [slot('WEDNESDAY', '12:00')] },
      ],
    },
  ]);
});

test('any dated lessons come out as exactly those meetings, once', async () => {
  const lesson = fc.record({
    week: fc.nat(9),
    day: fc.nat(1),
    hour: fc.constantFrom(10, 14),
    covered: fc.nat(5),
  });
  const lessons = fc.uniqueArray(lesson, {
    minLength: 8,
    maxLength: 25,
    selector: (at) => `${at.week} ${at.day} ${at.hour}`,
  });
  const { teacher, run, classes } = await setUp();
  const cover = await school.add('TEACHER');

  for (const [round, sample] of fc.sample(lessons, { seed: 21, numRuns: 6 }).entries()) {
    const wanted = sample.map(({ week, day, hour, covered }) => ({
      start: `${addDays('2027-01-04', 77 * round + 7 * week + day)}T${hour}:00`,
      teacherId: covered === 0 ? cover.id : teacher.id,
    }));
    const file = csv(
      'Class,Start,Minutes,Teacher',
      ...wanted.map((at) => `Round ${round},${at.start},45,${at.teacherId}`),
    );
    await run(file);
    const held = (await classes())
      .filter(({ name }) => name === `Round ${round}`)
      .flatMap(({ meetings }) => meetings.filter(({ status }) => status !== 'CANCELLED'));
    expect(held.map((meeting) => meeting.start.slice(0, 16) + meeting.teacher.id).sort()).toEqual(
      wanted.map(({ start, teacherId }) => start + teacherId).sort(),
    );
    expect((await run(file)).added).toEqual(NOTHING);
  }
});

test.each([
  ['Class;Day;Time;From;To\nArt;Mondays;5-6pm;04.01.2027;17.01.2027'],
  ['Subject,Day,From,To,Start date,End date\nArt,Montag,17.00,18.00,4 Jan 2027,"Jan 11, 2027"'],
  ['Term 1\n\nTitle,Weekday,Start time,Duration,First day,Weeks\nArt,mon,5:00 PM,1h,2027-01-04,2'],
  [
    'Subject,Start Date,Start Time,End Date,End Time\nArt,2027-01-04,5:00:00 PM,2027-01-04,6:00:00 PM\nArt,2027-01-11,1700,,1800',
  ],
  [
    'Class,Start,End\nArt,2027-01-04T21:00:00+04:00,2027-01-04T22:00:00+04:00\nArt,2027-01-11T17:00Z,2027-01-11T18:00Z',
  ],
])('reads %j as two Mondays at 17:00', async (file) => {
  const { run, classes } = await setUp();
  await run(file);
  expect(await classes()).toMatchObject([
    { slots: [slot('MONDAY', '17:00')], starts: ['01-04 17:00', '01-11 17:00'] },
  ]);
});

test("reads a workbook's own dates and times", async () => {
  const { run, classes } = await setUp();
  const date = { value: new Date('2027-01-04'), format: 'dd/mm/yyyy' };
  const time = (hours: number) => ({ value: hours / 24, format: 'hh:mm' });
  await run(
    await writeXlsxFile([
      ['Class', 'Date', 'Start', 'End'],
      ['Art', date, time(17), time(17.75)],
    ]).toBuffer(),
  );
  expect(await classes()).toMatchObject([{ slots: [slot('MONDAY', '17:00', 45)], starts: ['01-04 17:00'] }]);
});

test('an ambiguous date or time is asked about once, and nothing is stored until then', async () => {
  const { send, run, classes } = await setUp();
  const file = csv(DATED, 'Art,02/03/2027,3:30,60,', 'Art,04/05/2027,4:30,60,');
  expect((await run(file, 'dryRun=true')).questions.map(({ id }) => id)).toEqual(['dateOrder', 'smallHours']);
  expect((await send(file)).status).toBe(400);
  await run(file, 'answers=dateOrder:mdy,smallHours:pm');
  expect((await classes()).flatMap(({ starts }) => starts)).toEqual(['02-03 15:30', '04-05 16:30']);
});

test('names each bad line and clash, stores the rest, and gives the refused back', async () => {
  const { teacher, batch, run } = await setUp();
  await addClass(school.root, { batch, teacher, name: 'Booked' });
  const { rows, refusedFile, added } = await run(
    csv(
      `${WEEKLY},Teacher,Batch`,
      'Art,Tue,10:00,11:00,2027-01-04,2027-01-31,,',
      'Music,Tue,10:30,11:30,2027-01-04,2027-01-31,,',
      'Drama,Mon,10:30,11:30,2027-01-04,2027-01-31,,',
      'Dance,Someday,10:00,11:00,2027-01-04,2027-01-31,,',
      'Dance,Wed,25:00,11:00,2027-01-04,2027-01-31,,',
      'Dance,Wed,10:00,10:05,2027-01-04,2027-01-31,,',
      'Dance,Wed,10:00,11:00,2027-02-30,2027-03-31,,',
      'Dance,Wed,10:00,11:00,2027-01-04,2030-01-31,,',
      'Dance,Wed,10:00,11:00,2027-01-04,,,',
      'Dance,Wed,10:00,11:00,2027-01-04,2027-01-31,nobody@example.com,',
      'Dance,Wed,10:00,11:00,2027-01-04,2027-01-31,,Nowhere',
      'Art,Tue,10:00,11:00,2027-01-04,2027-01-31,,',
    ),
  );
  const reasons = [
    /^$/,
    /Art \(line 2\) on Tue 05-01-2027 10:30/,
    /Booked/,
    /Someday/,
    /25:00/,
    /5 minutes/,
    /2027-02-30/,
  ];
  reasons.push(/2 years/, /without an end/, /nobody@/, /Nowhere/, /repeats line 2/);
  expect(rows.map(({ message }) => message)).toEqual(reasons.map((reason) => expect.stringMatching(reason)));
  expect(added).toEqual({ ...NOTHING, classes: 1, meetings: 4 });
  expect(refusedFile?.text.trim().split('\n')).toHaveLength(11);
});

test('a second import leaves alone what has been changed since, and adds later weeks', async () => {
  const { run, classes } = await setUp();
  const until = (day: string) => csv(WEEKLY, `Art,Mon,10:00,11:00,2027-01-04,${day}`);
  await run(until('2027-01-18'));
  const [first, second] = (await classes())[0]!.meetings;
  await ok(actOn(school.root, first!, 'cancel'));
  await ok(actOn(school.root, second!, 'reschedule', { start: '2027-01-12T09:00:00Z' }));
  expect((await run(until('2027-01-18'))).rows).toMatchObject([{ outcome: 'unchanged', warning: true }]);
  expect((await run(until('2027-02-01'))).added.meetings).toBe(2);
});

test('matches people by address, id or name, asks about the doubtful, and makes batches for them', async () => {
  const teacher = await school.add('TEACHER', { name: 'Zoë Sample-Lane', externalId: 'T-9' });
  await school.add('TEACHER', { name: 'Zed Sample-Lane' });
  const student = await school.add('STUDENT', { name: 'Only Sample' });
  const file = csv(
    'Class,Date,Start,Teacher,Student',
    `Piano,2027-01-04,10:00,t-9,${student.email.toUpperCase()}`,
    'Piano,2027-01-11,10:00,"Sample-Lane, Zoe",only sample',
    'Piano,2027-01-18,10:00,Ms Z. Sample-Lane,Only Sample',
  );
  const { questions } = await ok(importTimetable(school.root, file, 'dryRun=true'));
  const [doubt, ...others] = questions.filter(({ answer }) => answer === null);
  expect([doubt?.options.length, others]).toEqual([3, []]);

  const answered = () => ok(importTimetable(school.root, file, `answers=${doubt?.id}:${teacher.id}`));
  expect((await answered()).added).toEqual({
    ...NOTHING,
    classes: 1,
    meetings: 3,
    batches: 1,
    enrolments: 1,
  });
  expect((await answered()).added).toEqual(NOTHING);
  const { batches } = await student.graphql('{ batches { nodes { name category } } }');
  expect(batches.nodes).toEqual([{ name: 'Only Sample', category: 'ONE_TO_ONE' }]);
});

test("an id that is someone else's here is asked about, and is not taken against the name", async () => {
  const { run } = await setUp();
  await school.add('TEACHER', { name: 'Ida Holder', externalId: '41' });
  await school.add('TEACHER', { name: 'Nat Meant' });
  await school.add('STUDENT', { name: 'Ivo Holder', externalId: '42' });
  await school.add('STUDENT', { name: 'Noa Meant' });
  const doubtsAbout = async (people: string) => {
    const file = csv(
      'Class,Date,Start,Teacher,Teacher id,Student,Student id',
      `Art,2027-01-04,10:00,${people}`,
    );
    const { questions } = await run(file, 'dryRun=true');
    return questions.filter(({ answer }) => answer === null).map(({ options }) => options.length);
  };

  expect(await doubtsAbout('Ms Holder,41,Ivo,42')).toEqual([]);
  expect(await doubtsAbout('Nat Meant,41,Ivo,42')).toEqual([3]);
  expect(await doubtsAbout('Ms Holder,41,Noa Meant,42')).toEqual([3]);
});

test("a coordinator fills their own batches and new ones, but nobody else's", async () => {
  const { coordinator, teacher, batch } = await addStaffedBatch(school);
  const foreign = await addBatch(school.root);
  const lines = [batch.name, foreign.name, 'Made by import'].map(
    (name, n) => `Art,2027-01-04,1${n}:00,${name}`,
  );
  const query = `teacherId=${teacher.id}&answers=newBatches:make`;
  const { rows } = await ok(importTimetable(coordinator, csv('Class,Date,Start,Batch', ...lines), query));
  expect(rows.map(({ outcome }) => outcome)).toEqual(['created', 'refused', 'created']);
});

test('tells nobody unless asked', async () => {
  const { teacher, run } = await setUp();
  const mails = () =>
    school.db.selectFrom('mails').select('subject').where('address', '=', teacher.email).execute();
  await run(csv(DATED, 'Quiet,2027-01-04,10:00,60,'));
  expect(await mails()).toEqual([]);
  await run(csv(DATED, 'Loud,2027-01-05,10:00,60,', 'Louder,2027-01-06,10:00,60,'), 'notify=true');
  expect(await mails()).toHaveLength(1);
});

test('the screen must choose whether past lessons come too', async () => {
  const { run } = await setUp();
  const file = csv(WEEKLY, 'Art,Mon,10:00,11:00,2026-12-21,2027-01-04');
  expect((await run(file, 'dryRun=true&guided=true')).questions).toMatchObject([
    { id: 'past', answer: null },
  ]);
  expect((await run(file, 'dryRun=true')).added.meetings).toBe(3);
  expect((await run(file, 'answers=past:skip')).added.meetings).toBe(1);
});

test('a long class is stored in stretches, and reports its progress', async () => {
  const { run, classes } = await setUp();
  let finished = false;
  const running = run(csv(WEEKLY, 'Art,Mon-Sun,10:00,11:00,2027-01-04,2028-12-31')).finally(
    () => (finished = true),
  );
  const seen = new Set<string>();
  while (!finished) {
    const { done, total } = await ok(school.root.get('/api/classes/import/progress'));
    seen.add(`${done}/${total}`);
  }
  expect((await running).added).toMatchObject({ classes: 1, meetings: 728 });
  expect(await classes()).toMatchObject([{ until: '2028-12-31', meetings: { length: 728 } }]);
  expect([...seen]).toContainEqual(expect.stringMatching(/[1-3]\/4/));
});

test('past 100,000 meetings the file is refused whole', async () => {
  const { send, classes } = await setUp();
  const lines = Array.from({ length: 140 }, (_, n) => `Art ${n},Mon-Sun,10:00,11:00,2027-01-04,2028-12-31`);
  const { status, body } = await send(csv(WEEKLY, ...lines));
  expect([status, JSON.stringify(body)]).toEqual([413, expect.stringContaining('100,000 meetings')]);
  expect(await classes()).toEqual([]);
});

test('warns of students who would be in two places', async () => {
  const other = await addStaffedBatch(school);
  await addClass(school.root, { batch: other.batch, teacher: other.teacher, name: 'Booked' });
  const { run } = await setUp({ students: [other.students[0]] });
  const { rows } = await run(csv(DATED, 'Art,2027-01-04,10:30,60,'));
  expect(rows).toMatchObject([
    { outcome: 'created', warning: true, message: expect.stringContaining('Booked') },
  ]);
});

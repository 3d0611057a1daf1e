import { expect, test } from 'vitest';
import { findJoinLink } from '../../../api/features/timetable-import/join-links';
import { ok } from '../../support/client';
import { useSchool } from '../../support/school';
import { addBatch, addClass, slot } from '../../support/timetable';
import { classesOf, importTimetable } from '../../support/timetable-import';

const school = useSchool();

const calendar = (...parts: string[]) =>
  ['BEGIN:VCALENDAR', 'VERSION:2.0', ...parts, 'END:VCALENDAR'].join('\r\n');
const event = (...lines: string[]) => ['BEGIN:VEVENT', ...lines, 'END:VEVENT'].join('\r\n');
const lesson = (start: string, ...lines: string[]) =>
  event('UID:art', 'SUMMARY:Art', `DTSTART${start}`, 'DURATION:PT1H', ...lines);

/** As Outlook defines a zone of its own: one hour ahead of UTC, and two from the last Sunday of a month. */
function zone(id: string, summerFrom: number) {
  const part = (kind: string, month: number, from: string, to: string) => [
    `BEGIN:${kind}`,
    'DTSTART:16010101T020000',
    `RRULE:FREQ=YEARLY;BYDAY=-1SU;BYMONTH=${month}`,
    `TZOFFSETFROM:${from}`,
    `TZOFFSETTO:${to}`,
    `END:${kind}`,
  ];
  const parts = [
    ...part('STANDARD', 10, '+0200', '+0100'),
    ...part('DAYLIGHT', summerFrom, '+0100', '+0200'),
  ];
  return ['BEGIN:VTIMEZONE', `TZID:${id}`, ...parts, 'END:VTIMEZONE'].join('\r\n');
}

async function setUp(input: Record<string, unknown> = {}) {
  const teacher = await school.add('TEACHER');
  const batch = await addBatch(school.root, input);
  const send = (file: string, query = '') =>
    importTimetable(school.root, file, `batchId=${batch.id}&teacherId=${teacher.id}&${query}`);
  const run = (file: string, query?: string) => ok(send(file, query));
  const classes = () => classesOf(school.root, batch);
  return {
    teacher,
    batch,
    send,
    run,
    classes,
    starts: async () => (await classes()).map(({ starts }) => starts),
  };
}

test("Google's weekly event keeps its end, its excluded date, its moved instance and its link", async () => {
  const { run, classes } = await setUp();
  const berlin = (time: string) => `;TZID=Europe/Berlin:2027${time}00`;
  const file = calendar(
    lesson(berlin('0323T1500'), `RECURRENCE-ID${berlin('0322T1000')}`),
    lesson(
      berlin('0308T1000'),
      'RRULE:FREQ=WEEKLY;WKST=SU;UNTIL=20270405T080000Z;BYDAY=MO',
      `EXDATE${berlin('0315T1000')}`,
      'DESCRIPTION:Bring https://example.com/sheet\\nJoin: https://meet.goo\r\n gle.com/abc-defg-hij\\n',
    ),
  );
  expect((await run(file)).rows).toMatchObject([{ line: 10, outcome: 'created', meetings: 4 }]);
  expect(await classes()).toMatchObject([
    {
      slots: [slot('MONDAY', '10:00')],
      timeZone: 'Europe/Berlin',
      platform: 'GOOGLE_MEET',
      joinLink: 'https://meet.google.com/abc-defg-hij',
      starts: [
        '03-08 09:00',
        '03-15 09:00 CANCELLED',
        '03-23 14:00 RESCHEDULED',
        '03-29 08:00',
        '04-05 08:00',
      ],
    },
  ]);
  expect((await run(file)).rows).toMatchObject([{ outcome: 'unchanged', warning: false }]);
});

test.each([
  ['a Windows name', 'W. Europe Standard Time', [], ['03-22 09:00', '03-29 08:00']],
  ['a path before its name', '/mozilla.org/20050126_1/Asia/Dubai', [], ['03-22 06:00', '03-29 06:00']],
  ['rules that match a known zone', 'Customized', [zone('Customized', 3)], ['03-22 09:00', '03-29 08:00']],
  ['rules that match none', 'Customized', [zone('Customized', 2)], ['03-22 08:00', '03-29 08:00']],
])('reads a zone with %s', async (_, id, definitions, expected) => {
  const { run, starts } = await setUp();
  await run(calendar(...definitions, lesson(`;TZID="${id}":20270322T100000`, 'RRULE:FREQ=WEEKLY;COUNT=2')));
  expect(await starts()).toEqual([expected]);
});

test.each([
  ['FREQ=WEEKLY;BYDAY=MO,TH;COUNT=3', [['01-04 06:00', '01-07 06:00', '01-11 06:00']]],
  ['FREQ=DAILY;UNTIL=20270105', [['01-04 06:00', '01-05 06:00']]],
  ['FREQ=WEEKLY;INTERVAL=2;COUNT=3', [['01-04 06:00'], ['01-18 06:00'], ['02-01 06:00']]],
  ['FREQ=MONTHLY;BYDAY=1MO;COUNT=2', [['01-04 06:00'], ['02-01 06:00']]],
])("%s, with no zone, is in the batch's", async (rule, expected) => {
  const { run, starts } = await setUp({ timeZone: 'Asia/Dubai' });
  await run(calendar(lesson(':20270104T100000', `RRULE:${rule}`)));
  expect(await starts()).toEqual(expected);
});

test('a change to an instance and all after it moves the rest', async () => {
  const { run, starts } = await setUp();
  const rest = lesson(':20270118T120000Z', 'RECURRENCE-ID;RANGE=THISANDFUTURE:20270118T100000Z');
  await run(calendar(lesson(':20270104T100000Z', 'RRULE:FREQ=WEEKLY;COUNT=4'), rest));
  expect(await starts()).toEqual([['01-04 10:00', '01-11 10:00', '01-18 12:00', '01-25 12:00']]);
});

test('a rule without an end asks for one', async () => {
  const { run, starts } = await setUp();
  const file = calendar(lesson(':20270104T100000Z', 'RRULE:FREQ=WEEKLY'));
  expect(await run(file)).toMatchObject({
    rows: [{ outcome: 'refused' }],
    questions: [{ id: 'until', answer: null }],
  });
  await run(file, 'answers=until:2027-01-11');
  expect(await starts()).toEqual([['01-04 10:00', '01-11 10:00']]);
});

test('all-day events become holidays only if wanted, and quietly', async () => {
  const { teacher, batch, run, starts } = await setUp();
  await addClass(school.root, { batch, teacher, from: '2027-01-11', until: '2027-01-18' });
  const mails = () =>
    school.db.selectFrom('mails').select('id').where('address', '=', teacher.email).execute();
  const mailed = await mails();
  const file = calendar(
    event('SUMMARY:Break', 'DTSTART;VALUE=DATE:20270111', 'DTEND;VALUE=DATE:20270113'),
    lesson(':20270105T100000Z', 'RRULE:FREQ=WEEKLY;BYDAY=TU,WE;COUNT=4'),
  );
  expect((await run(file, 'dryRun=true')).added).toMatchObject({ holidays: 0, meetings: 4 });
  expect((await run(file, 'answers=holidays:all')).added).toMatchObject({ holidays: 1, meetings: 3 });
  expect(await starts()).toEqual([
    ['01-05 10:00', '01-06 10:00', '01-13 10:00'],
    ['01-11 10:00 CANCELLED', '01-18 10:00'],
  ]);
  expect((await run(file, 'answers=holidays:all')).added).toMatchObject({ holidays: 0, meetings: 0 });
  expect(await mails()).toEqual(mailed);
});

test('the organiser teaches, and those invited decide the batch', async () => {
  const [teacher, student] = [await school.add('TEACHER'), await school.add('STUDENT')];
  const batch = await addBatch(school.root, { students: [student] });
  const guests = [
    `ORGANIZER;EMAIL=${teacher.email}:/apple/principal/`,
    `ATTENDEE;CN=Someone:MAILTO:${student.email}`,
  ];
  await ok(importTimetable(school.root, calendar(lesson(':20270104T100000Z', ...guests))));
  expect(await classesOf(school.root, batch)).toMatchObject([{ teacher: { id: teacher.id } }]);
});

test('a bad event costs only itself, and comes back as a calendar', async () => {
  const { run } = await setUp();
  const bad = [
    lesson(':20270230T100000Z'),
    lesson(';TZID=Nowhere:20270105T100000'),
    lesson(':20270105T100000Z', 'RRULE:FREQ=OFTEN'),
    lesson(':20270105T100000Z', 'RRULE:FREQ=MINUTELY'),
    lesson(':20270105T100000Z', 'no colon here'),
    event('SUMMARY:Art'),
  ];
  const { rows, refusedFile } = await run(calendar(lesson(':20270104T100000Z'), ...bad));
  const outcomes = bad.map(() => 'refused');
  expect(rows.map(({ outcome }) => outcome)).toEqual(['created', ...outcomes]);
  expect((await run(refusedFile!.text)).rows.map(({ outcome }) => outcome)).toEqual(outcomes);
});

test('a rule whose date never comes is cut short', async () => {
  const { send } = await setUp();
  const { status, body } = await send(
    calendar(lesson(':20270104T100000Z', 'RRULE:FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30;COUNT=3')),
  );
  expect([status, JSON.stringify(body)]).toEqual([400, expect.stringContaining('line 3')]);
});

test.each([
  [
    'Room 4',
    'Help <https://aka.ms/help> Join <https://teams.microsoft.com/l/meetup-join/19%3a>',
    'https://teams.microsoft.com/l/meetup-join/19%3a',
  ],
  [
    '',
    '<a href="https://www.google.com/url?q=https://zoom.us/j/1?pwd%3Dx&amp;sa=D">Join</a>',
    'https://zoom.us/j/1?pwd=x',
  ],
  ['us02web.zoom.us/j/123.', '', 'https://us02web.zoom.us/j/123'],
  ['https://example.com/room', 'https://example.com/sheet', 'https://example.com/room'],
  ['https://zoom.us@example.com/j/1', 'https://zoom.us.example.com/j/1', undefined],
])('the join link in %j and %j', (place, description, link) => {
  expect(findJoinLink([place], [description])).toBe(link);
});

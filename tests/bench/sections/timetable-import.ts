import assert from 'node:assert/strict';
import { addDays } from '../../../api/platform/time';
import { cookieOf, idOf, seedChat } from '../../support/bulk-school';
import { Client, ok } from '../../support/client';
import { importRoster } from '../../support/rosters';
import { addBatch } from '../../support/timetable';
import { importTimetable } from '../../support/timetable-import';
import { timeBesideChat } from '../harness/chat-probe';
import { seeded, startServe } from '../harness/classwire';
import { printTable } from '../harness/measure';
import { SIZES } from '../harness/sizes';

const { teachers, batches, studentsPerBatch, classesPerBatch } = SIZES.school;
const WEEKS = SIZES.importedWeeks;
const LIMIT = 100_000;
const FIRST_DAY = addDays(new Date().toISOString().slice(0, 10), 2);

const numbers = (length: number) => Array.from({ length }, (_, index) => index);

const ROSTER = [
  'Name,Email,Role,Batch',
  ...numbers(teachers).map((n) => `Sample Teacher ${n},tutor${n}@example.com,Teacher,`),
  ...numbers(batches * studentsPerBatch).map(
    (n) => `Sample Student ${n},pupil${n}@example.com,Student,Batch ${n % batches}`,
  ),
].join('\n');

/** One weekly meeting each. No teacher and no batch has two at once. */
const CLASSES = numbers(batches * classesPerBatch).map((n) => {
  const turn = Math.floor(n / teachers);
  return {
    name: `Class ${n}`,
    batch: `Batch ${n % batches}`,
    teacher: `tutor${n % teachers}@example.com`,
    day: addDays(FIRST_DAY, turn % 5),
    hour: 10 + Math.floor(turn / 5),
  };
});

function weeklyRows(copies = 1, weeks = WEEKS) {
  const rows = CLASSES.map(({ name, batch, teacher, day, hour }) => {
    const weekday = new Date(day).toLocaleDateString('en', { weekday: 'long', timeZone: 'UTC' });
    return [name, batch, teacher, weekday, `${hour}:00`, 60, day, addDays(day, 7 * (weeks - 1))].join();
  });
  return [
    'Class,Batch,Teacher,Weekday,Start,Minutes,From,Until',
    ...numbers(copies).flatMap(() => rows),
  ].join('\n');
}

/** Each event invites its batch's students, by whom the batch is found. */
function calendar() {
  const events = CLASSES.flatMap(({ name, teacher, day, hour }, n) => [
    'BEGIN:VEVENT',
    `UID:${n}`,
    `SUMMARY:${name}`,
    `DTSTART;TZID=GMT Standard Time:${day.replaceAll('-', '')}T${hour}0000`,
    'DURATION:PT1H',
    `RRULE:FREQ=WEEKLY;COUNT=${WEEKS}`,
    `ORGANIZER:mailto:${teacher}`,
    ...numbers(studentsPerBatch).map(
      (seat) => `ATTENDEE:mailto:pupil${(n % batches) + seat * batches}@example.com`,
    ),
    'END:VEVENT',
  ]);
  return ['BEGIN:VCALENDAR', ...events, 'END:VCALENDAR'].join('\r\n');
}

/** How long a school takes to move in, and how long that keeps others waiting. */
export async function timetableImport() {
  const storage = await seeded('embedded', (db) => seedChat(db, { people: 1, hall: 1, room: 1 }));
  const server = await startServe(storage);
  const { url } = server;
  const admin = new Client(url, { cookie: cookieOf(idOf('admin')) });
  for (const n of numbers(batches)) await addBatch(admin, { name: `Batch ${n}` });

  const rows: Record<string, string | number>[] = [];
  async function measure(label: string, action: () => Promise<unknown>) {
    let times = {};
    const cpu = await server.cpuDuring(async () => (times = await timeBesideChat(url, idOf('hall'), action)));
    rows.push({ Import: label, ...times, 'CPU, s': cpu / 1e6 });
  }
  const adding = (meetings: number, file: string, query?: string) => async () => {
    const report = await ok(importTimetable(admin, file, query));
    assert.equal(report.added.meetings, meetings);
    assert.equal(report.refusedFile, null);
  };

  const meetings = CLASSES.length * WEEKS;
  const tooMany = weeklyRows(Math.floor(LIMIT / (CLASSES.length * 100)) + 1, 100);
  await measure('The roster', () => ok(importRoster(admin, ROSTER, '')));
  await measure('Preview, CSV', adding(meetings, weeklyRows(), 'dryRun=true'));
  await measure('Preview, .ics', adding(meetings, calendar(), 'dryRun=true'));
  await measure('The timetable', adding(meetings, weeklyRows()));
  await measure('The same again', adding(0, weeklyRows()));
  await measure('Refusing too many', async () =>
    assert.equal((await importTimetable(admin, tooMany)).status, 413),
  );
  printTable(
    `Moving in ${batches * studentsPerBatch} students and ${meetings.toLocaleString('en')} meetings, embedded`,
    rows,
  );
}

import { sql } from 'kysely';
import type { Db } from '../../../api/platform/db/database';
import { WEEKDAYS } from '../../../api/platform/wall-clock';
import { cookieOf, idOf, mondayOf, seedSchool } from '../../support/bulk-school';
import { timeBesideChat } from '../harness/chat-probe';
import { ENGINES, seeded, startServe, type Engine } from '../harness/classwire';
import { fetchJson, interleave, printTable } from '../harness/measure';
import { ServerProcess } from '../harness/server-process';
import { SIZES } from '../harness/sizes';

const FREE_SLOTS = `query ($input: FreeSlotsInput!) {
  freeSlots(input: $input) { teacher { id name } weekday time }
}`;

const WEEKS = 12;
const ZONES = ['Asia/Dubai', 'Asia/Kolkata', 'Europe/London', 'Europe/Berlin', 'America/New_York'];
const HOURS = WEEKDAYS.slice(0, 5).map((weekday) => ({ weekday, time: '10:00', minutes: 480 }));

/** Every teacher states 40 hours a week in one of five zones, has a morning's leave, and is booked for `weeks`. */
async function seedTeachers(db: Db, scale: number, weeks: number) {
  const { teachers, batches } = SIZES.school;
  await seedSchool(db, {
    ...SIZES.school,
    teachers: teachers * scale,
    batches: batches * scale,
    pastWeeks: 0,
    messagesPerBatch: 1,
  });
  const teaches = sql`roles = '{TEACHER}'`;
  const statements = [
    sql`update users set time_zone = (${ZONES}::text[])[1 + abs(hashtext(id::text) % ${ZONES.length})] where ${teaches}`,
    sql`insert into weekly_hours select id, ${JSON.stringify(HOURS)}::text::jsonb from users where ${teaches}`,
    sql`insert into leaves (teacher_id, starts_at, ends_at, status, reason_id)
      select id, ${mondayOf(3).toISOString()}, ${mondayOf(3).toISOString()}::timestamptz + interval '12 hours',
        'APPROVED', 'teacher-illness'
      from users where ${teaches}`,
    sql`insert into meetings (class_id, batch_id, teacher_id, starts_at, ends_at, original_start, day, slot_day)
      select class_id, batch_id, teacher_id, starts_at + later, ends_at + later, starts_at + later, day + days, day + days
      from meetings, generate_series(7, ${7 * (weeks - 1)}::int, 7) as days, make_interval(hours => 24 * days) as later
      where starts_at >= ${mondayOf(1).toISOString()}`,
    sql`analyze`,
  ];
  for (const statement of statements) await statement.execute(db);
}

async function startSchool(engine: Engine, scale: number, weeks: number) {
  const { url } = await startServe(await seeded(engine, (db) => seedTeachers(db, scale, weeks)));
  const [from, until] = [mondayOf(1), new Date(mondayOf(1 + weeks).getTime() - 1)].map((date) =>
    date.toISOString().slice(0, 10),
  );
  const input = { from, until, minutes: 60, timeZone: 'Europe/London', batchId: idOf('batch') };

  async function search() {
    const start = performance.now();
    const { data } = await fetchJson(`${url}/graphql`, cookieOf(idOf('admin')), {
      query: FREE_SLOTS,
      variables: { input },
    });
    if (data.freeSlots.length === 0) throw new Error('No time was free.');
    return { milliseconds: performance.now() - start, found: data.freeSlots.length as number };
  }
  return { url, search };
}

async function overTwelveWeeks(engine: Engine) {
  const scales = [1, 10];
  const schools = [];
  for (const scale of scales) schools.push(await startSchool(engine, scale, WEEKS));
  const figures = await interleave(schools, SIZES.screenRequests, ({ search }) => search(), 3);
  await ServerProcess.stopAll();
  return figures.map(({ milliseconds, found }, index) => ({
    Engine: engine,
    Teachers: SIZES.school.teachers * scales[index]!,
    'Free times': found,
    'Time, ms': milliseconds,
    Ratio: milliseconds / figures[0]!.milliseconds,
  }));
}

/** How long finding a time takes as the teachers grow, and how long the longest range keeps others waiting. */
export async function freeSlots() {
  const rows = [];
  for (const engine of ENGINES) rows.push(...(await overTwelveWeeks(engine)));
  printTable(`Finding a time for a batch over ${WEEKS} weeks`, rows);

  const weeks = Math.min(SIZES.limits.weeks, 104);
  const { url, search } = await startSchool('embedded', 10, weeks);
  const timing = await timeBesideChat(url, idOf('group'), search);
  printTable('Finding a time over the longest range, on the embedded engine', [
    { Teachers: SIZES.school.teachers * 10, Weeks: weeks, ...timing },
  ]);
}

import { randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { sql } from 'kysely';
import { pino } from 'pino';
import { openDatabase } from '../../../api/app/database';
import { reactions } from '../../../api/app/reactions';
import { findActor } from '../../../api/features/auth';
import { sendMessages } from '../../../api/features/chat';
import { transact, type Services } from '../../../api/platform/actions/transaction';
import type { Db } from '../../../api/platform/db/database';
import { DEFAULT_RATES } from '../../../api/platform/settings';
import { HOUR, MINUTE, SECOND, systemClock } from '../../../api/platform/time';
import { cookieOf, idOf, seedChat, seedSchool } from '../../support/bulk-school';
import { ENGINES, INTERNAL_SECRET, ORIGIN, seeded, startServe, type Engine } from '../harness/classwire';
import { fetchJson, interleave, percentile, printTable } from '../harness/measure';
import { ServerProcess } from '../harness/server-process';
import { SIZES } from '../harness/sizes';

const { group, sends, batches, quietMs } = SIZES.notifications;
const STUDENTS_PER_BATCH = 9;
const SEND =
  'mutation ($id: ID!, $thread: ID!) { messageSend(id: $id, threadId: $thread, text: "Hi") { id } }';
const logger = pino({ level: 'silent' });

function open({ DATA_DIR, DATABASE_URL }: Awaited<ReturnType<typeof seeded>>) {
  return openDatabase({ dataDir: DATA_DIR, databaseUrl: DATABASE_URL }, logger);
}

async function rowsWritten(db: Db) {
  const { rows } = await sql<{ total: number }>`
    select sum(n_tup_ins + n_tup_upd + n_tup_del) as total from pg_stat_xact_user_tables
  `.execute(db);
  return rows[0]!.total;
}

/** The action alone, with and without its reaction, so that the cost of HTTP cannot hide a difference. */
async function groupSends(engine: Engine) {
  const database = await open(
    await seeded(engine, (db) => seedChat(db, { people: group, hall: group, room: group })),
  );
  const rates = { ...DEFAULT_RATES, messagesPerMinute: 1_000_000 };
  const settings = {
    publicUrl: ORIGIN,
    ownOrigins: [],
    internalSecret: INTERNAL_SECRET,
    mailFrom: '',
    rates,
  };
  const services: Services = { database, settings, reactions, clock: systemClock, logger };
  const actor = (await findActor(database.db, idOf('teacher')))!;
  const contenders = [
    {
      name: 'Without notifications',
      text: 'Hi',
      services: { ...services, reactions: { ...reactions, MessagesPosted: [] } },
    },
    { name: 'With notifications', text: 'Hi', services },
    { name: 'With a mention', text: 'Hi @Sample teacher 1', services },
  ];

  const threadId = idOf('hall');
  const times = await interleave(contenders, sends, async ({ services, text }) => {
    const startedAt = performance.now();
    await transact(services, (tx) => sendMessages(tx, [{ actor, body: { threadId, text } }]));
    return { ms: performance.now() - startedAt };
  });
  const rows = [];
  for (const [index, { name, services, text }] of contenders.entries()) {
    const written = await transact(services, async (tx) => {
      const before = await rowsWritten(tx.db);
      await sendMessages(tx, [{ actor, body: { threadId, text } }]);
      return (await rowsWritten(tx.db)) - before;
    });
    const { ms } = times[index]!;
    rows.push({
      Engine: engine,
      Send: name,
      'Median, ms': ms,
      Ratio: ms / times[0]!.ms,
      'Rows, events aside': written,
    });
  }
  await database.close();
  return rows;
}

/** Every batch has a meeting whose reminders fall due at the same instant, while one teacher chats. */
async function reminderBurst(engine: Engine) {
  let dueAt = 0;
  const storage = await seeded(engine, async (db) => {
    const size = { teachers: batches, batches, studentsPerBatch: STUDENTS_PER_BATCH, classesPerBatch: 1 };
    await seedSchool(db, { ...size, pastWeeks: 0, messagesPerBatch: 1 });
    dueAt = Date.now() + quietMs;
    const start = sql`${new Date(dueAt + HOUR).toISOString()}::timestamptz`;
    await sql`
      update meetings set status = 'CANCELLED' where status = 'SCHEDULED' and starts_at < ${start} + interval '1 hour'
        and day < date_trunc('week', now() at time zone 'UTC') + interval '7 days'
    `.execute(db);
    await sql`
      update meetings set starts_at = ${start}, ends_at = ${start} + interval '1 hour'
      where day >= date_trunc('week', now() at time zone 'UTC') + interval '7 days'
    `.execute(db);
  });

  const { url } = await startServe(storage);
  const messages: { sentAt: number; ms: number }[] = [];
  while (Date.now() < dueAt + MINUTE) {
    const [sentAt, startedAt] = [Date.now(), performance.now()];
    const variables = { id: randomUUID(), thread: idOf('group') };
    await fetchJson(`${url}/graphql`, cookieOf(idOf('teacher')), { query: SEND, variables });
    messages.push({ sentAt, ms: performance.now() - startedAt });
    await pause(20);
  }
  await ServerProcess.stopAll();

  const database = await open(storage);
  const made = await database.db
    .selectFrom('notifications')
    .select('createdAt')
    .where('kind', '=', 'CLASS_SOON')
    .execute();
  await database.close();
  if (made.length !== batches * (STUDENTS_PER_BATCH + 1)) {
    throw new Error(`${made.length} reminders were made.`);
  }

  const lastMadeAt = Math.max(...made.map(({ createdAt }) => Date.parse(createdAt)));
  const p99 = (from: number, to: number) =>
    percentile(
      messages.filter(({ sentAt }) => sentAt >= from && sentAt < to).map(({ ms }) => ms),
      0.99,
    );
  // The first third of the quiet time warms the server up.
  const [quiet, busy] = [p99(dueAt - (quietMs * 2) / 3, dueAt), p99(dueAt, dueAt + MINUTE)];
  return {
    Engine: engine,
    Reminders: made.length,
    'All made after, s': (lastMadeAt - dueAt) / SECOND,
    "Chat's p99 when quiet, ms": quiet,
    'In that minute, ms': busy,
    Ratio: busy / quiet,
  };
}

/** What notifications cost the chat. */
export async function notifications() {
  const sendRows = [];
  const burstRows = [];
  for (const engine of ENGINES) {
    sendRows.push(...(await groupSends(engine)));
    burstRows.push(await reminderBurst(engine));
  }
  printTable(`A send to a group of ${group.toLocaleString('en')}`, sendRows);
  printTable('Class reminders that fall due together', burstRows);
}

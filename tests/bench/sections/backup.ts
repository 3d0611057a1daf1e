import { randomBytes } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { sql } from 'kysely';
import { request } from 'undici';
import type { Db } from '../../../api/platform/db/database';
import { cookieOf, idOf, seedSchool } from '../../support/bulk-school';
import { timeBesideChat } from '../harness/chat-probe';
import { ENGINES, seeded, startServe } from '../harness/classwire';
import { fetchJson, percentile, printTable } from '../harness/measure';
import { SIZES } from '../harness/sizes';

const MEGABYTE = 2 ** 20;
const FILE_MEGABYTES = Number(process.env.BENCH_FILE_MEGABYTES ?? SIZES.fileMegabytes);
const PHOTO_MEGABYTES = 2;
const SLICE_BYTES = MEGABYTE / 4;
const PHOTOS_AT_ONCE = 8;
const SCREEN = '{ threads(first: 1) { nodes { id messages { text attachments { name size } } } } }';

/** Random bytes, which pack no better than photos. A backup packs each piece apart, so repeating them gains it nothing. */
async function seedFiles(db: Db) {
  await sql`create temporary table sample_slices (position int, bytes bytea)`.execute(db);
  for (let position = 0; position * SLICE_BYTES < PHOTO_MEGABYTES * MEGABYTE; position++) {
    await sql`insert into sample_slices values (${position}, ${randomBytes(SLICE_BYTES)})`.execute(db);
  }
  for (let stored = 0; stored < FILE_MEGABYTES; stored += PHOTOS_AT_ONCE * PHOTO_MEGABYTES) {
    await sql`
      with photos as (
        insert into attachments (id, thread_id, uploader_id, message_id, name, content_type, size, created_at)
        select gen_random_uuid(), thread_id, ${idOf('teacher')}, id, 'Sample.jpg', 'image/jpeg',
          ${PHOTO_MEGABYTES * MEGABYTE}, now()
        from messages order by id offset ${stored / PHOTO_MEGABYTES} limit ${PHOTOS_AT_ONCE}
        returning id
      )
      insert into file_slices select id, position, bytes from photos, sample_slices`.execute(db);
    await sql`checkpoint`.execute(db);
  }
  await sql`vacuum analyze`.execute(db);
}

async function timeScreen(url: string) {
  const times: number[] = [];
  for (let index = 0; index < 2 * SIZES.screenRequests; index++) {
    const start = performance.now();
    await fetchJson(`${url}/graphql`, cookieOf(idOf('teacher')), { query: SCREEN });
    times.push(performance.now() - start);
  }
  return percentile(times, 0.5);
}

async function download(url: string) {
  const answer = await request(`${url}/api/backup`, { headers: { cookie: cookieOf(idOf('admin')) } });
  if (answer.statusCode !== 200) throw new Error(await answer.body.text());
  let bytes = 0;
  for await (const chunk of answer.body) bytes += chunk.length;
  return bytes;
}

/** An encrypted backup of the usual school and `BENCH_FILE_MEGABYTES` of photos, while a teacher chats. */
export async function backup() {
  const rows = [];
  for (const engine of ENGINES.filter((name) => name === (process.env.BENCH_ENGINE ?? name))) {
    let thread = '';
    const storage = await seeded(engine, async (db) => {
      await seedSchool(db, SIZES.school);
      await seedFiles(db);
      const own = db.selectFrom('threadMembers').select('threadId').where('userId', '=', idOf('teacher'));
      thread = (await own.executeTakeFirstOrThrow()).threadId;
    });
    const server = await startServe(storage, { BACKUP_PASSPHRASE: 'a sample passphrase' });
    const screen = await timeScreen(server.url);
    const quiet = await timeBesideChat(server.url, thread, () => timeScreen(server.url));

    const before = await server.usage('memory');
    let bytes = 0;
    const beside = await timeBesideChat(server.url, thread, async () => (bytes = await download(server.url)));
    const after = await server.usage();
    rows.push({
      Engine: engine,
      'Opening a thread, ms': screen,
      'Longest wait before, s': quiet['Longest wait of a message, s'],
      'Backup, MB': bytes / MEGABYTE,
      ...beside,
      'CPU, s': (after.cpuMicroseconds - before.cpuMicroseconds) / 1e6,
      'Memory before, MB': before.residentBytes / MEGABYTE,
      'Peak before, MB': before.peakBytes / MEGABYTE,
      'Peak, MB': after.peakBytes / MEGABYTE,
    });
    await server.stop();
    await rm(storage.DATA_DIR, { recursive: true, force: true });
  }
  printTable(`A backup of the usual school with ${FILE_MEGABYTES} MB of photos`, rows);
}

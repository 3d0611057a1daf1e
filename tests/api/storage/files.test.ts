import { randomBytes, randomUUID } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { beforeAll, expect, test } from 'vitest';
import { connectDatabase } from '../../../api/app/database';
import { migrations } from '../../../api/migrations/list';
import { migrate } from '../../../api/platform/db/migrate';
import { readContents } from '../../../api/platform/files/contents';
import { createStaffRoom } from '../../cli/chat-load';
import { idOf, seedChat } from '../../support/bulk-school';
import { send, uploadFile } from '../../support/chat';
import { Client, ok } from '../../support/client';
import { noPostgresServer, silentLogger } from '../../support/databases';
import { databaseForTest } from '../../support/processes';
import { useSchool } from '../../support/school';

const SLICE = 256 * 1024;
const school = useSchool();
let group: { id: string };

beforeAll(async () => {
  ({ group } = await createStaffRoom(school.root, 2));
});

async function storedIds() {
  const files = await school.db.selectFrom('fileSlices').select('fileId').distinct().execute();
  return files.map(({ fileId }) => fileId);
}

function uploadWith(headers: Record<string, string>, bytes: Buffer) {
  const client = new Client(school.root.url, { cookie: school.root.cookieHeader, ...headers });
  return uploadFile(client, group, 'sample.bin', bytes);
}

test.for([1, SLICE, SLICE + 1])(
  'a file of %i bytes comes back whole, and goes with its row',
  async (size) => {
    const bytes = randomBytes(size);
    const { id, url } = await ok(uploadFile(school.root, group, 'sample.bin', bytes));
    const message = await send(school.root, group, 'Sample', { attachmentId: id });
    await school.api.runJob('sweep-loose-files');
    expect(bytes.equals(await ok(school.root.download(url)))).toBe(true);

    await ok(school.root.delete(`/api/services/chat/message/${message.id}`));
    await school.api.runJob('sweep-loose-files');
    expect(await storedIds()).not.toContain(id);
  },
);

test('a refused upload leaves no contents', async () => {
  const before = await storedIds();
  const refused = await school.root.put(`/api/users/${school.root.id}/avatar`, Buffer.from('Not a picture'));
  expect(refused.status).toBe(400);
  expect(await storedIds()).toEqual(before);
});

test('contents that are still being stored are left alone for a day', async () => {
  const id = randomUUID();
  const keptUntil = new Date(school.now().getTime() + 1000).toISOString();
  await school.db.insertInto('looseFiles').values({ id, keptUntil }).execute();
  await school.db
    .insertInto('fileSlices')
    .values({ fileId: id, position: 0, bytes: Buffer.of(1) })
    .execute();
  await school.api.runJob('sweep-loose-files');
  expect(await storedIds()).toContain(id);

  await school.travelTo(new Date(school.now().getTime() + 2000).toISOString());
  await school.api.runJob('sweep-loose-files');
  expect(await storedIds()).not.toContain(id);
});

test('a repeated upload is stored once, and its key fits no other file', async () => {
  const key = { 'idempotency-key': randomUUID() };
  const first = await ok(uploadWith(key, Buffer.from('one')));
  expect(await ok(uploadWith(key, Buffer.from('one')))).toEqual(first);
  expect((await uploadWith(key, Buffer.from('two'))).status).toBeGreaterThanOrEqual(400);
});

test('a compressed upload is unpacked', async () => {
  const { size } = await ok(uploadWith({ 'content-encoding': 'gzip' }, gzipSync(Buffer.alloc(5000))));
  expect(size).toBe(5000);
});

test.skipIf(noPostgresServer)('the upgrade cuts files into slices, and frees their old room', async () => {
  const database = await connectDatabase(await databaseForTest('server', 'blank'), silentLogger);
  const { db } = database;
  const files = [1, SLICE, 3 * SLICE + 5].map((size) => ({ id: randomUUID(), bytes: randomBytes(size) }));
  try {
    await migrate(
      db,
      migrations.slice(
        0,
        migrations.findIndex(({ name }) => name.endsWith('file-slices')),
      ),
    );
    await seedChat(db, { people: 2, hall: 2, room: 2 });
    for (const { id, bytes } of files) {
      await sql`
        insert into attachments (id, thread_id, uploader_id, name, content_type, size, bytes, created_at)
        values (${id}, ${idOf('hall')}, ${idOf('teacher')}, 'sample', 'text/plain', ${bytes.length}, ${bytes}, now())
      `.execute(db);
    }
    await sql`insert into avatars (user_id, content_type, bytes) values (${idOf('teacher')}, 'image/png', 'abc')`.execute(
      db,
    );
    await migrate(db, migrations);

    const avatar = await db.selectFrom('avatars').select(['id', 'size']).executeTakeFirstOrThrow();
    expect(avatar.size).toBe(3);
    for (const { id, bytes } of [...files, { id: avatar.id, bytes: Buffer.from('abc') }]) {
      const slices = [];
      for await (const slice of readContents(db, { id, size: bytes.length, contentType: '' })) {
        slices.push(slice);
      }
      expect(Buffer.concat(slices).equals(bytes)).toBe(true);
    }
    const { rows } = await sql<{ bytes: number }>`select pg_table_size('attachments') as bytes`.execute(db);
    expect(rows[0]!.bytes).toBeLessThan(SLICE);
  } finally {
    await database.close();
  }
});

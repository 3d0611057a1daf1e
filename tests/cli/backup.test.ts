import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir, readFile, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { connectDatabase } from '../../api/app/database';
import { queueMail } from '../../api/features/accounts/mail';
import { checkBackup, restoreBackup } from '../../api/features/backup/restore';
import { inOneTransaction } from '../../api/features/backup/snapshot';
import { writeBackup } from '../../api/features/backup/write';
import { transact } from '../../api/platform/actions/transaction';
import type { Db } from '../../api/platform/db/database';
import { restore } from '../../cli/maintenance';
import { readSettings } from '../../cli/settings';
import { send } from '../support/chat';
import { ok } from '../support/client';
import { noPostgresServer, silentLogger, type TestDatabase } from '../support/databases';
import {
  databaseForTest,
  runClasswire,
  settingsFor,
  signInAsRoot,
  startClasswire,
} from '../support/processes';
import { useSchool } from '../support/school';
import { watch } from '../support/watch';
import { at, createStaffRoom } from './chat-load';

const AWKWARD_TEXT = 'Tab\t, "quotes", \\N, \\u0000, a line\nbreak, \u2028, \u0007, 😀 and مرحبا';
const ATTACHMENT = Buffer.concat([Buffer.from('%PDF-1.7'), randomBytes(5e6)]);
/** What a restore changes on purpose, and what a running server goes on changing. */
const EXPECTED_TO_DIFFER = [
  'logins',
  'access_keys',
  'mails',
  'event_counter',
  'schema_migrations',
  'audit_entries',
  'rate_counts',
  'job_turns',
  'delivery_queues',
  'backup_status',
  'notification_state',
];

const school = useSchool({ engine: 'embedded', now: '2027-03-01T00:30:00Z', env: { BACKUP_KEEP: '2' } });
const inFolder = (...names: string[]) => path.join(school.database.dataDir, ...names);
const file = () => inFolder('downloaded.backup');
let original: Record<string, unknown>;
let cursor: string;

/** By other means than the backup's own checksums. */
async function digestTables(db: Db) {
  const { rows } = await sql<{
    tablename: string;
  }>`select tablename from pg_tables where schemaname = 'public'`.execute(db);
  const digests: Record<string, unknown> = {};
  for (const { tablename } of rows.filter((row) => !EXPECTED_TO_DIFFER.includes(row.tablename))) {
    const digest = sql<{
      digest: string;
    }>`select md5(whole::text) as digest from ${sql.id(tablename)} as whole`;
    digests[tablename] = (await digest.execute(db)).rows.map((row) => row.digest).sort();
  }
  return digests;
}

async function withDb<Result>(location: TestDatabase, work: (db: Db) => Promise<Result>) {
  const database = await connectDatabase(location, silentLogger);
  return work(database.db).finally(() => database.close());
}

beforeAll(async () => {
  const { members, group } = await createStaffRoom(school.root, 2);
  const upload = `/api/services/chat/attachments?threadId=${group.id}&name=sample.pdf` as const;
  const attachment = await ok(school.root.post(upload, ATTACHMENT));
  await send(school.root, group, AWKWARD_TEXT, { attachmentId: attachment.id });
  await transact(school.api.services, async (tx) => {
    await queueMail(tx, [members[0]!.id], () => ({ subject: 'Unsent', body: 'Sample' }));
    await tx.db.updateTable('mails').set({ nextAttemptAt: '2099-01-01' }).execute();
  });
  cursor = (await school.root.graphql('{ viewer { cursor } }')).viewer.cursor;
  await writeFile(file(), await ok(school.root.get('/api/backup')));
  original = await digestTables(school.db);
});

test.skipIf(noPostgresServer)(
  'a school moves from a running embedded server to PostgreSQL and back, the same in every table',
  { timeout: 180_000 },
  async () => {
    const server = await databaseForTest('server', 'blank');
    const embedded = await databaseForTest('embedded', 'blank');
    const moved = path.join(server.dataDir, 'moved.backup');

    for (const [args, database] of [
      [['restore', file()], server],
      [['backup', moved], server],
      [['restore', moved], embedded],
    ] as const) {
      expect(await runClasswire([...args], settingsFor(database))).toMatchObject({ code: 0, stderr: '' });
    }
    expect(original.messages).toHaveLength(1);
    expect(await withDb(server, digestTables)).toEqual(original);
    expect(await withDb(embedded, digestTables)).toEqual(original);
    if (process.platform !== 'win32') expect((await stat(moved)).mode & 0o777).toBe(0o600);
  },
);

test('a restore ends every login, resets every cursor and holds unsent mail, and the school goes on', async () => {
  const target = await databaseForTest('embedded');
  const unsent = await withDb(target, async (db) => {
    await restoreBackup(db, await checkBackup(file()));
    return db.selectFrom('mails').select('status').where('subject', '=', 'Unsent').execute();
  });
  expect(unsent).toEqual([{ status: 'HELD' }]);

  const server = await startClasswire(['serve'], settingsFor(target));
  expect((await at(server.url, school.root).get('/api/authentication/refresh-token')).status).toBe(401);
  const root = await signInAsRoot(server);
  const stream = watch(root, 'subscription ($after: Cursor) { chatEvents(after: $after) { __typename } }', {
    after: cursor,
  });
  expect(await stream.until('Synced')).toEqual([{ __typename: 'Reset' }, { __typename: 'Synced' }]);
  const { threads } = await root.graphql('{ threads { nodes { messages { text attachment { url } } } } }');
  const [message] = threads.nodes[0].messages;
  expect(message.text).toBe(AWKWARD_TEXT);
  expect(ATTACHMENT.equals(await ok(root.download(message.attachment.url)))).toBe(true);
});

test.skipIf(noPostgresServer)('a backup taken during writes is of one instant', async () => {
  const source = await databaseForTest('server');
  const taken = path.join(source.dataDir, 'taken.backup');
  await withDb(source, async (db) => {
    await sql`create table aaa (n int); create table zzz (n int)`.execute(db);
    const addToBoth = () => sql`insert into aaa values (1); insert into zzz values (1)`.execute(db);
    await addToBoth();
    let isDone = false;
    const backup = writeBackup(
      { withSnapshot: inOneTransaction(db), now: school.now().toISOString() },
      taken,
    ).finally(() => (isDone = true));
    while (!isDone) await addToBoth();
    await backup;
  });
  const checksums = gunzipSync(await readFile(taken))
    .toString()
    .match(/{"kind":"checksum".*/g)!;
  expect(checksums[0]).toBe(checksums.at(-1));

  const restored = await runClasswire(
    ['restore', taken],
    settingsFor(await databaseForTest('server', 'blank')),
  );
  expect(restored.stdout).toContain("not Classwire's own: aaa, zzz.");
});

describe('a restore changes nothing', () => {
  const edit = (change: (text: string) => string) => (bytes: Buffer) =>
    gzipSync(change(gunzipSync(bytes).toString()), { level: 0 });

  test.for<[string, (bytes: Buffer) => Buffer, RegExp]>([
    ['empty', () => Buffer.alloc(0), /is damaged/],
    ['something else', () => Buffer.from('name,email\n'), /not a Classwire backup/],
    ['cut short', (bytes) => bytes.subarray(0, -5), /is damaged/],
    ['changed by a bit', (bytes) => Buffer.from(bytes).fill(bytes[2e6]! ^ 1, 2e6, 2e6 + 1), /is damaged/],
    [
      'edited in one value',
      edit((text) => text.replace('Sample teacher 1', 'Sample teacher 9')),
      /is damaged/,
    ],
    ['without its end', edit((text) => text.slice(0, text.lastIndexOf('{"kind":"table"'))), /is damaged/],
    ['of a newer format', edit((text) => text.replace('"version":1', '"version":2')), /newer Classwire/],
    [
      'of a newer schema',
      edit((text) => text.replace('"migrations":[', '"migrations":["9999",')),
      /newer Classwire/,
    ],
  ])('where the file is %s', async ([, spoil, message]) => {
    await writeFile(inFolder('spoilt.backup'), spoil(await readFile(file())));
    const settings = readSettings({ DATA_DIR: inFolder('target') });
    await expect(restore(settings, inFolder('spoilt.backup'))).rejects.toThrow(message);
    expect(existsSync(inFolder('target'))).toBe(false);
  });

  test('where the database holds a school', async () => {
    await school.add('STUDENT');
    const before = await digestTables(school.db);
    await expect(restoreBackup(school.db, await checkBackup(file()))).rejects.toThrow('not empty');
    expect(await digestTables(school.db)).toEqual(before);
  });
});

test('a backup is made each night after two, and only the last few are kept', async () => {
  onTestFinished(() => school.setClock('2027-03-01T00:30:00Z'));
  async function backupsAt(instant: string) {
    school.setClock(instant);
    await school.api.runJob('nightly-backup');
    return (await readdir(inFolder('backups'))).sort();
  }

  expect(await backupsAt('2027-03-01T02:05:00Z')).toEqual(['nightly-2027-03-01.backup']);
  await writeFile(inFolder('backups', 'by-hand.backup'), '');
  expect(await backupsAt('2027-03-02T01:55:00Z')).toEqual(['by-hand.backup', 'nightly-2027-03-01.backup']);
  await backupsAt('2027-03-02T02:05:00Z');
  expect(await backupsAt('2027-03-04T11:00:00Z')).toEqual([
    'by-hand.backup',
    'nightly-2027-03-02.backup',
    'nightly-2027-03-04.backup',
  ]);
  expect((await checkBackup(inFolder('backups', 'nightly-2027-03-04.backup'))).createdAt).toMatch(
    /^2027-03-04/,
  );
});

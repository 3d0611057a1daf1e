import { readdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { beforeAll, expect, test, vi } from 'vitest';
import { checkBackup } from '../../../api/features/backup/restore';
import { ok, type Client } from '../../support/client';
import { useSchool } from '../../support/school';
import { tokenFor } from '../../support/tokens';

const MEGABYTE = 2 ** 20;
const disk = vi.hoisted(() => ({ freeBytes: Infinity }));
vi.mock('../../../api/platform/db/free-space', () => ({ freeBytes: () => Promise.resolve(disk.freeBytes) }));

const school = useSchool({ engine: 'embedded', now: '2027-03-01T01:00:00Z' });
const rename = () => school.root.put('/api/school', { name: 'Sample school' });
const unreadKinds = async () => {
  const unread = school.db.selectFrom('notifications').select('kind').where('readAt', 'is', null);
  return (await unread.orderBy('kind').execute()).map(({ kind }) => kind);
};
let program: Client;
let feedPath: string;

beforeAll(async () => {
  program = await tokenFor(school.root, { readOnly: true });
  feedPath = new URL((await ok(school.root.post('/api/feeds/own'))).url).pathname;

  disk.freeBytes = 110 * MEGABYTE;
  await vi.waitUntil(async () => (await rename()).status === 503, { timeout: 30_000, interval: 250 });
});

test('while the disk is low, tokens, feeds and exports are read, and the node stays ready', async () => {
  expect(await program.graphql('{ viewer { user { id } } }')).toEqual({
    viewer: { user: { id: school.root.id } },
  });
  await ok(school.visitor().get(feedPath));
  await ok(
    school.root.get('/api/services/report/export?table=teacher-hours&from=2027-02-01&until=2027-02-28'),
  );
  await ok(school.visitor().get('/readyz'));
  expect((await rename()).status).toBe(503);
});

test('people sign in, renew their cookie and sign out', async () => {
  const root = await school.signIn(school.root.email);
  await ok(root.get('/api/authentication/refresh-token'));
  await ok(root.get('/api/authentication/logout'));
});

test('a whole backup is downloaded, and is audited', async () => {
  const file = path.join(school.database.dataDir, 'downloaded.backup');
  await writeFile(file, await ok(school.root.get('/api/backup')));

  expect((await checkBackup(file)).createdAt).toMatch(/^2027-03-01/);
  const audited = school.db.selectFrom('auditEntries').select('status').where('route', '=', '/api/backup');
  expect(await audited.execute()).toEqual([{ status: 200 }]);
});

test('a nightly backup stops before it fills the disk, and leaves nothing behind', async () => {
  await school.travelTo('2027-03-01T03:00:00Z');
  disk.freeBytes = 50 * MEGABYTE;
  await expect(school.api.runJob('nightly-backup')).rejects.toThrow('nearly full');
  expect(await readdir(path.join(school.database.dataDir, 'backups'))).toEqual([]);
});

test('admins are told of the failure, and of the disk', async () => {
  await school.api.runJob('watch-disks');
  expect(await unreadKinds()).toEqual(['BACKUP_FAILED', 'DISK_LOW']);
  expect(await ok(school.root.get('/api/backup/status'))).toMatchObject({
    lastGood: null,
    failure: { reason: expect.stringContaining('its disk is nearly full') },
    lowDisk: { folder: school.database.dataDir, freeBytes: 50 * MEGABYTE },
  });
});

test('changes are accepted again once there is room', async () => {
  disk.freeBytes = Infinity;
  await expect.poll(async () => (await rename()).status, { interval: 250 }).toBe(200);
});

test('the backup is tried again after an hour, and both warnings are then settled', async () => {
  await school.api.runJob('watch-disks');
  await school.api.runJob('nightly-backup');
  expect(await unreadKinds()).toEqual(['BACKUP_FAILED']);

  await school.travelTo('2027-03-01T04:01:00Z');
  await school.api.runJob('nightly-backup');
  expect(await unreadKinds()).toEqual([]);
  expect(await ok(school.root.get('/api/backup/status'))).toMatchObject({
    lastGood: { fileName: 'nightly-2027-03-01.backup' },
    failure: null,
    lowDisk: null,
  });
});

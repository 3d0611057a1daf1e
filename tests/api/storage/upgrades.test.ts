import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { connectDatabase } from '../../../api/app/database';
import { checkBackup, restoreBackup } from '../../../api/features/backup/restore';
import { serve } from '../../../cli/serve';
import { readSettings } from '../../../cli/settings';
import manifest from '../../../package.json';
import { Client, ok } from '../../support/client';
import { noPostgresServer, silentLogger, type TestDatabase } from '../../support/databases';
import { databaseForTest, settingsFor } from '../../support/processes';

const FORMATS = 'tests/fixtures/formats';
const releases = readdirSync(FORMATS).filter((name) => name !== 'baseline');

test('this version has been recorded', () => {
  expect(releases, 'Run `npm run record-release`').toContain(manifest.version);
});

describe.for(releases)('the school that %s wrote', (release) => {
  const fixture = (name: string) => path.join(FORMATS, release, name);

  async function expectSameSchool(location: TestDatabase) {
    const { now, admin, query, data } = JSON.parse(readFileSync(fixture('expected.json'), 'utf8'));
    const settings = readSettings({ ...settingsFor(location), BACKUP_KEEP: '0' }, { port: 0 });
    const running = await serve(settings, { clock: () => new Date(now), logger: silentLogger });
    onTestFinished(running.close);

    const client = new Client(running.url);
    await ok(client.post('/api/authentication/login', admin));
    expect(await client.graphql(query)).toEqual(data);
    const queue = await client.graphql('{ summaries(filter: { statuses: [PENDING] }) { totalCount } }');
    const { summaryCounts } = await client.graphql('{ summaryCounts { pending } }');
    expect(queue.summaries.totalCount).toBe(summaryCounts.pending);
    expect(summaryCounts.pending).toBeGreaterThan(0);
    await client.graphql('mutation { subjectCreate(input: { name: "Added after the upgrade" }) { id } }');
  }

  test('opens from its data folder, and reads the same', async () => {
    const location = await databaseForTest('embedded', 'blank');
    const archive = brotliDecompressSync(readFileSync(fixture('data-folder.tar.br')));
    execFileSync('tar', ['-xf', '-'], { cwd: location.dataDir, input: archive });
    await expectSameSchool(location);
  });

  test.skipIf(noPostgresServer)('restores from its backup, and reads the same', async () => {
    const location = await databaseForTest('server', 'blank');
    const database = await connectDatabase(location, silentLogger);
    await restoreBackup(database.db, await checkBackup(fixture('school.backup'))).finally(() =>
      database.close(),
    );
    await expectSameSchool(location);
  });
});

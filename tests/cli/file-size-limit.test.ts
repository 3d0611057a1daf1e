import { spawnSync } from 'node:child_process';
import { readdir } from 'node:fs/promises';
import { beforeAll, describe, expect, test } from 'vitest';
import { build, bundle } from '../../scripts/lib/build.js';
import { noPostgresServer, type TestDatabase } from '../support/databases';
import { databaseForTest, settingsFor } from '../support/processes';

/** Runs a command that may not make a file larger than `blocks` of 512 bytes. */
function runLimited(blocks: number, args: string[], database: TestDatabase) {
  return spawnSync(
    'sh',
    ['-c', `ulimit -f ${blocks} && exec "$@"`, 'sh', process.execPath, bundle, ...args],
    {
      cwd: database.dataDir,
      env: { ...settingsFor(database), PATH: process.env.PATH, PORT: '0' },
      encoding: 'utf8',
      timeout: 50_000,
    },
  );
}

describe.skipIf(process.platform === 'win32')('past a limit on file size', () => {
  beforeAll(() => build({ parts: ['server'] }));

  test.skipIf(noPostgresServer)('backup says so in one line, and leaves no file', async () => {
    const database = await databaseForTest('server');
    expect(runLimited(1, ['backup', 'school.backup'], database)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^classwire: Cannot write school\.backup: EFBIG.*\n$/),
    });
    expect(await readdir(database.dataDir)).toEqual([]);
  });

  test('so does an embedded database that cannot write its own files', async () => {
    expect(runLimited(64, ['serve'], await databaseForTest('embedded'))).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^classwire: .*File too large.*\n$/i),
    });
  });
});

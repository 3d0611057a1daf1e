// Records what this version stores and promises, for later versions to be tested against. Run it for each release.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';
import { printSchema } from 'graphql';
import { inOneTransaction, writeBackup } from '../api/features/backup';
import { packageVersion } from '../cli/package-files';
import { serve } from '../cli/serve';
import { readSettings } from '../cli/settings';
import { schema } from '../gateway/schema';
import { Client, ok } from '../tests/support/client';
import { fillRecordedSchool, RECORDED_AT, RECORDED_QUERY } from '../tests/support/recorded-school';

const FORMATS = 'tests/fixtures/formats';
const ADMIN = { email: 'root@example.com', password: 'a sample password' };

async function recordSchool(dataDir: string, target: string): Promise<void> {
  const env = {
    ADMIN_EMAIL: ADMIN.email,
    ADMIN_PASSWORD: ADMIN.password,
    BACKUP_KEEP: '0',
    LOG_LEVEL: 'error',
  };
  const running = await serve(readSettings(env, { port: 0, dataDir }), {
    clock: () => new Date(RECORDED_AT),
  });
  try {
    const admin = new Client(running.url);
    await ok(admin.post('/api/authentication/login', ADMIN));
    await fillRecordedSchool(admin);
    const expected = {
      now: RECORDED_AT,
      admin: ADMIN,
      query: RECORDED_QUERY,
      data: await admin.graphql(RECORDED_QUERY),
    };
    writeFileSync(path.join(target, 'expected.json'), `${JSON.stringify(expected, null, 2)}\n`);
    const withSnapshot = inOneTransaction(running.api.services.database.db);
    await writeBackup({ withSnapshot, now: RECORDED_AT }, path.join(target, 'school.backup'));
  } finally {
    await running.close();
  }
}

function recordFolder(dataDir: string, target: string): void {
  const archive = execFileSync('tar', ['-cf', '-', 'database'], { cwd: dataDir, maxBuffer: Infinity });
  // The widest window, because the folder holds three near copies of PostgreSQL's catalog.
  const params = { [constants.BROTLI_PARAM_LGWIN]: 24, [constants.BROTLI_PARAM_QUALITY]: 10 };
  writeFileSync(path.join(target, 'data-folder.tar.br'), brotliCompressSync(archive, { params }));
}

const release = path.join(FORMATS, packageVersion());
const baseline = path.join(FORMATS, 'baseline');
const dataDir = mkdtempSync(path.join(tmpdir(), 'classwire-release-'));
try {
  for (const folder of [release, baseline]) mkdirSync(folder, { recursive: true });
  await recordSchool(dataDir, release);
  recordFolder(dataDir, release);
  writeFileSync(path.join(baseline, 'schema.graphql'), `${printSchema(schema)}\n`);
  copyFileSync('schema/openapi.json', path.join(baseline, 'openapi.json'));
  console.log(`Recorded ${release} and ${baseline}.`);
} finally {
  rmSync(dataDir, { recursive: true, force: true });
}

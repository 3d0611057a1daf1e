import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readdir, writeFile } from 'node:fs/promises';
import http from 'node:http';
import net, { type AddressInfo } from 'node:net';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Listener } from '../../cli/listener';
import manifest from '../../package.json';
import { build, bundle } from '../../scripts/lib/build.js';
import { WATCHED_DISK } from '../api/storage/watched-disk';
import { Client, ok } from '../support/client';
import {
  databaseForTest,
  FIRST_ADMIN,
  ROOT_EMAIL,
  runClasswire,
  settingsFor,
  signInAsRoot,
  spawnClasswire,
  startClasswire,
} from '../support/processes';
import { PASSWORD } from '../support/school';
import { watchLive } from '../support/watch';

function expectRefusal({ code, stderr }: { code: number | string; stderr: string }, message: RegExp) {
  expect(stderr).toMatch(message);
  expect(stderr.trim().split('\n')).toHaveLength(1);
  expect(code).toBe(1);
}

async function occupyPort() {
  const server = net.createServer((socket) => socket.resetAndDestroy()).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return String((server.address() as AddressInfo).port);
}

test('--version and --help are right', async () => {
  expect((await runClasswire(['--version'])).stdout).toBe(`${manifest.version}\n`);
  const { stdout } = await runClasswire(['--help']);
  for (const command of ['serve', 'api', 'gateway', 'backup', 'restore', 'reset-password']) {
    expect(stdout).toMatch(new RegExp(`^  ${command} `, 'm'));
  }
});

test.skipIf(process.platform === 'win32')('the bundle runs by itself, as in the Docker image', async () => {
  await build({ parts: ['server'] });
  expect(String(execFileSync(bundle, ['--version']))).toBe(`${manifest.version}\n`);
});

test("http-proxy's deprecation warning is hidden, and no other", async () => {
  const warn = "for (const code of ['DEP0060', 'OTHER']) process.emitWarning('Sample', { code })";
  const preload = `data:text/javascript,${encodeURIComponent(`process.once('beforeExit', () => { ${warn} })`)}`;
  const { stderr } = await runClasswire(['restore', 'no.backup'], { NODE_OPTIONS: `--import=${preload}` });
  expect(stderr.match(/\[\w+\] Warning/g)).toEqual(['[OTHER] Warning']);
});

test('a mistake gets one clear line and a failing exit, and leaves no data behind', async () => {
  const { dataDir: cwd } = await databaseForTest('embedded', 'blank');
  const port = await occupyPort();
  const run = (args: string[], env = {}) => runClasswire(args, env, cwd);

  expectRefusal(await run(['serve', '--port', port]), /Port \d+ is already in use/);
  expectRefusal(await run(['serve', '--port', 'abc']), /--port must be a whole number/);
  expectRefusal(await run(['gateway', '--upstream', `http://127.0.0.1:${port}`]), /Set INTERNAL_SECRET/);
  expectRefusal(await run(['backup', 'school.backup']), /There is no database in/);
  expectRefusal(
    await run(['serve', '--port', '0'], { DATABASE_URL: `postgres://me:hunter2@127.0.0.1:${port}/school` }),
    /^(?!.*hunter2).*Cannot connect to the database/,
  );
  await writeFile(path.join(cwd, '.env'), 'PUBLIC_URL=nowhere\n');
  expectRefusal(await run(['serve']), /PUBLIC_URL must be a URL/);
  expect(await readdir(cwd)).toEqual(['.env']);
});

test('killed in its first start and again in its migration, it still starts, and the school can be set up', async () => {
  const database = await databaseForTest('embedded', 'blank');
  for (const folder of ['database.new', path.join('database', 'base')]) {
    const doomed = await spawnClasswire(['serve', '--port', '0'], {
      ...settingsFor(database),
      ...WATCHED_DISK,
      DISK_KILL_UNDER: path.join(database.dataDir, folder),
      DISK_KILL_AT_FILE: '40',
    });
    expect(await doomed.ended).toBe('SIGKILL');
    expect(doomed.stdout).not.toContain('Migrated');
  }

  const server = await startClasswire(['serve'], settingsFor(database));
  const [, token] = await server.printed(/one-time link: \S+token=(\S+)/);
  const school = { schoolName: 'Sample School', timeZone: 'UTC' };
  const admin = { name: 'Sample admin', email: ROOT_EMAIL, password: PASSWORD };
  await ok(new Client(server.url).post('/api/authentication/setup', { token, ...admin, ...school }));
  expect(await server.stop('SIGINT')).toBe(0);
}, 180_000);

test('no second process gets into a folder that is in use, and each is told what to do', async () => {
  const env = { ...settingsFor(await databaseForTest('embedded')), ...FIRST_ADMIN };
  const server = await startClasswire(['serve'], env);

  expectRefusal(await runClasswire(['serve', '--port', '0'], env), /in use by another Classwire process/);
  expectRefusal(await runClasswire(['backup', 'never.backup'], env), /is running on .* Stop it first, or/);
  expectRefusal(
    await runClasswire(['reset-password', ROOT_EMAIL], env),
    /is running on .* Stop it, run this/,
  );
  await signInAsRoot(server);
});

test('a locked-out admin gets back in by reset-password', async () => {
  const env = { ...settingsFor(await databaseForTest('embedded')), ...FIRST_ADMIN };
  await (await startClasswire(['serve'], env)).stop('SIGTERM');

  expectRefusal(await runClasswire(['reset-password', 'nobody@example.com'], env), /No active account/);
  const { stdout } = await runClasswire(['reset-password', ROOT_EMAIL.toUpperCase(), '--port', '4567'], env);
  const link = new URL(stdout.trim().split('\n').at(-1)!);
  expect(link.origin).toBe('http://127.0.0.1:4567');

  const browser = new Client((await startClasswire(['serve'], env)).url);
  const password = 'another sample password';
  await ok(
    browser.post('/api/authentication/reset-password', { token: link.searchParams.get('token'), password }),
  );
  await ok(browser.post('/api/authentication/login', { email: ROOT_EMAIL, password }));
});

test('while it starts, it is alive but not ready, and tells clients to try again', async () => {
  const listener = await Listener.open(0, '127.0.0.1');
  onTestFinished(() => listener.close());
  const client = new Client(`http://127.0.0.1:${listener.port}`);

  expect([(await client.get('/healthz')).status, (await client.get('/readyz')).status]).toEqual([200, 503]);
  expect(await client.get('/api/school')).toMatchObject({
    status: 503,
    body: { code: 'UPSTREAM_UNAVAILABLE' },
  });
  await expect(client.graphql('{ __typename }')).rejects.toMatchObject({ code: 'UPSTREAM_UNAVAILABLE' });
});

test('SIGTERM lets a request in flight finish, and tells sockets to resume elsewhere', async () => {
  const env = { ...settingsFor(await databaseForTest('embedded')), ...FIRST_ADMIN, LOG_LEVEL: 'trace' };
  const server = await startClasswire(['serve'], env);
  const root = await signInAsRoot(server);
  const stream = await watchLive(root, 'subscription { chatEvents { __typename } }');

  const request = http.request(`${server.url}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', cookie: root.cookieHeader, expect: '100-continue' },
  });
  await once(request, 'continue');
  server.child.kill('SIGTERM');
  await server.printed(/Stopping/);
  request.end(JSON.stringify({ query: '{ viewer { cursor } }' }));

  const [response] = await once(request, 'response');
  expect(JSON.parse((await response.toArray()).join(''))).toEqual({
    data: { viewer: { cursor: expect.any(String) } },
  });
  expect(await stream.ended).toMatchObject({ code: 1001 });
  expect(await server.ended).toBe(0);
  for (const secret of [PASSWORD, ...root.cookies.values()]) expect(server.stdout).not.toContain(secret);
});

// Installs the package as a user would, outside the checkout, and checks that it serves the whole app.
// Usage: node scripts/check-package.js [tarball|git]. A git install takes the last commit.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  chownSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { root, runNpm, say, unprivilegedUser } from './lib/run.js';

const { fetch } = globalThis;
const ADMIN = { email: 'root@example.com', password: 'a sample password' };
const START_TIMEOUT_MS = 180_000;

const source = process.argv[2] ?? 'tarball';
const manifest = JSON.parse(readFileSync(path.join(root, 'package.json'), 'utf8'));
const scratch = mkdtempSync(path.join(tmpdir(), 'classwire-package-'));
const folder = path.join(scratch, 'my school');
const user = unprivilegedUser();

function pack() {
  assert(runNpm(['pack', '--loglevel=error', '--pack-destination', scratch]), 'npm pack failed');
  return path.join(scratch, `${manifest.name}-${manifest.version}.tgz`);
}

function install(specifier) {
  mkdirSync(folder);
  writeFileSync(path.join(folder, 'package.json'), '{ "private": true }\n');
  const args = ['install', '--no-audit', '--no-fund', '--prefer-offline', `--prefix=${folder}`, specifier];
  assert(runNpm(args, { cwd: folder }), 'npm install failed');
  for (const tool of ['vite', 'esbuild', 'tsx', 'react']) {
    assert(!existsSync(path.join(folder, 'node_modules', tool)), `${tool} was installed`);
  }
  chmodSync(scratch, 0o755);
  if (user) chownSync(folder, user.uid, user.gid);
}

/** The installed command, run by an ordinary user, with none of this shell's settings. */
function command(...args) {
  const env = {
    PATH: path.dirname(process.execPath),
    SystemRoot: process.env.SystemRoot,
    ADMIN_EMAIL: ADMIN.email,
    ADMIN_PASSWORD: ADMIN.password,
  };
  const options = {
    cwd: folder,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: START_TIMEOUT_MS,
    ...user,
  };
  const modules = path.join(folder, 'node_modules');
  return process.platform === 'win32'
    ? [process.execPath, [path.join(modules, manifest.name, manifest.bin.classwire), ...args], options]
    : [path.join(modules, '.bin', 'classwire'), args, options];
}

async function addressOf(server) {
  for await (const line of createInterface({ input: server.stdout })) {
    const url = /is ready at (\S+)/.exec(line)?.[1];
    if (url) return url;
  }
  assert.fail('classwire serve ended before it was ready');
}

async function request(url, { json, cookie = '' } = {}) {
  const response = await fetch(url, {
    headers: { cookie, 'content-type': 'application/json' },
    ...(json && { method: 'POST', body: JSON.stringify(json) }),
  });
  assert.equal(response.status, 200, `${url} answered ${response.status}`);
  return { headers: response.headers, text: await response.text() };
}

/** The page and what it loads. Returns its scripts' addresses. */
async function checkPage(url) {
  const { text } = await request(url);
  const assets = [...text.matchAll(/(?:src|href)="([^"]+\.(?:js|css))"/g)].map(
    ([, asset]) => new URL(asset, url).href,
  );
  assert(assets.length > 0, `${url} loads no script`);
  for (const asset of assets) await request(asset);
  return assets;
}

async function checkApp(url) {
  await request(`${url}/readyz`);
  await request(`${url}/api/openapi.json`);
  const app = await checkPage(`${url}/`);
  assert.notDeepEqual(await checkPage(`${url}/explorer/`), app, 'the explorer is missing');

  const { headers } = await request(`${url}/api/authentication/login`, { json: ADMIN });
  const cookie = headers
    .getSetCookie()
    .map((line) => line.split(';')[0])
    .join('; ');
  const { text } = await request(`${url}/graphql`, {
    cookie,
    json: { query: '{ viewer { user { email } } }' },
  });
  assert.equal(JSON.parse(text).data.viewer.user.email, ADMIN.email);
}

try {
  assert(['tarball', 'git'].includes(source), 'Choose tarball or git.');
  install(source === 'git' ? `git+${pathToFileURL(root).href}` : pack());
  assert.equal(String(execFileSync(...command('--version'))).trim(), manifest.version);

  const server = spawn(...command('serve', '--port', '0'));
  const ended = once(server, 'exit');
  try {
    const url = await addressOf(server);
    server.stdout.resume();
    await checkApp(url);
  } finally {
    server.kill('SIGTERM');
    await ended;
  }
  if (process.platform !== 'win32') assert.equal(server.exitCode, 0, 'classwire serve did not stop cleanly');
  assert.match(String(execFileSync(...command('backup', 'school.backup'))), /^Backed up/);
  say(
    `Installed from a ${source === 'git' ? 'git URL' : 'tarball'}, Classwire serves the whole app on Node ${process.version}.`,
  );
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

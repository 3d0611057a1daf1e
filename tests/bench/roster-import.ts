// Times a 20,000-row import on the embedded engine, and the longest wait of a chat message sent meanwhile.
// Run `npm run build`, then `npx tsx tests/bench/roster-import.ts`.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as pause } from 'node:timers/promises';
import writeXlsxFile from 'write-excel-file/node';
import { bundle } from '../../scripts/lib/build.js';
import { Client, ok } from '../support/client';
import { importRoster } from '../support/rosters';
import { addBatch } from '../support/timetable';

const ROWS = 20_000;
const BATCH_SIZE = 500;
const ADMIN = { email: 'root@example.com', password: 'a sample password' };

/** Names and addresses in no order, as indexes meet them in a real roster. */
const people = Array.from({ length: ROWS }, () => randomUUID().slice(0, 13));
const rowsOf = (surname: string, withBatch = false) => [
  ['name', 'email', 'batch'],
  ...people.map((key, n) => [
    `${key} ${surname}`,
    `${key}@example.com`,
    withBatch ? `Batch ${Math.floor(n / BATCH_SIZE)}` : '',
  ]),
];
const csv = (rows: string[][]) => rows.map((cells) => cells.join()).join('\n');

async function withSchool(work: (admin: Client) => Promise<void>) {
  const folder = await mkdtemp(join(tmpdir(), 'classwire-bench-'));
  const server = spawn(
    process.execPath,
    [bundle, 'serve', '--port', '0', '--data-dir', join(folder, 'data')],
    {
      cwd: folder,
      env: { ADMIN_EMAIL: ADMIN.email, ADMIN_PASSWORD: ADMIN.password },
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  );
  try {
    const url = await new Promise<string>((resolve, reject) => {
      server.once('exit', () => reject(new Error('The server did not start.')));
      createInterface(server.stdout).on('line', (line) => {
        const ready = /is ready at (\S+)/.exec(line);
        if (ready) resolve(ready[1]!);
      });
    });
    const admin = new Client(url);
    await ok(admin.post('/api/authentication/login', ADMIN));
    await work(admin);
  } finally {
    if (server.kill()) await once(server, 'exit');
    await rm(folder, { recursive: true });
  }
}

async function measure(admin: Client, label: string, file: string | Buffer, query = '') {
  const opened = await admin.graphql('mutation { groupCreate(name: "Sample", memberIds: []) { id } }');
  const send =
    'mutation ($id: ID!, $thread: ID!) { messageSend(id: $id, threadId: $thread, text: "Hi") { id } }';
  const start = performance.now();
  let end = 0;
  let longestWait = 0;
  const imported = ok(importRoster(admin, file, query)).finally(() => (end = performance.now()));
  while (!end) {
    const sent = performance.now();
    await admin.graphql(send, { id: randomUUID(), thread: opened.groupCreate.id });
    longestWait = Math.max(longestWait, performance.now() - sent);
    await pause(100);
  }
  await imported;
  const seconds = (milliseconds: number) => `${(milliseconds / 1000).toFixed(1)} s`;
  console.log(`${label}: ${seconds(end - start)}; chat waited at most ${seconds(longestWait)}`);
}

await withSchool(async (admin) => {
  await measure(admin, 'Preview, CSV', csv(rowsOf('Sample')), 'dryRun=true');
  await measure(admin, 'Preview, xlsx', await writeXlsxFile(rowsOf('Sample')).toBuffer(), 'dryRun=true');
  await measure(admin, 'All new', csv(rowsOf('Sample')));
  await measure(admin, 'All unchanged', csv(rowsOf('Sample')));
  await measure(admin, 'All renamed', csv(rowsOf('Renamed')));
});
await withSchool((admin) => measure(admin, 'All new and invited', csv(rowsOf('Sample')), 'invite=true'));
await withSchool(async (admin) => {
  for (let n = 0; n < ROWS / BATCH_SIZE; n++) await addBatch(admin, { name: `Batch ${n}` });
  await measure(admin, 'All new and enrolled', csv(rowsOf('Sample', true)));
});

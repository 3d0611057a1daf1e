import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import type { GraphQLObjectType } from 'graphql';
import { expect, onTestFinished, test } from 'vitest';
import { schema } from '../../gateway/schema';
import openApi from '../../schema/openapi.json';
import { findProgram } from '../../scripts/lib/run.js';
import { useSchool } from '../support/school';
import { approveSummary, submitSummary } from '../support/summaries';
import { addMeeting, addStaffedBatch } from '../support/timetable';
import { tokenFor } from '../support/tokens';

const DAY = 24 * 60 * 60 * 1000;

const school = useSchool();

function example(language: string) {
  return new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``).exec(readFileSync('docs/api.md', 'utf8'))![1]!;
}

async function environment() {
  const { secret } = await tokenFor(school.root, { readOnly: true });
  return { PATH: process.env.PATH, CLASSWIRE_URL: school.url, CLASSWIRE_TOKEN: secret };
}

test.skipIf(!findProgram(['curl']))('the curl example answers', async () => {
  const { stdout } = await promisify(execFile)('sh', ['-c', example('sh')], { env: await environment() });
  expect(JSON.parse(stdout)).toEqual({
    data: { viewer: { user: { name: school.root.name } }, summaries: { totalCount: 0 } },
  });
});

test('the script follows approvals through a restart of the server, and one of its own', async () => {
  const folder = mkdtempSync(path.join(tmpdir(), 'classwire-example-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const env = { ...(await environment()), CURSOR_FILE: path.join(folder, 'cursor') };
  const { teacher, batch } = await addStaffedBatch(school);
  const expected: string[] = [];
  let printed = '';

  function startScript() {
    const script = spawn(process.execPath, ['--input-type=module', '--eval', example('js')], { env });
    onTestFinished(() => void script.kill());
    script.stdout.on('data', (text) => (printed += text));
    return script;
  }

  async function approveOne() {
    const meeting = await addMeeting(school.root, {
      batch,
      teacher,
      start: school.now().getTime() - (expected.length + 1) * DAY,
    });
    const { id } = await approveSummary(school.root, await submitSummary(teacher, meeting));
    expected.push(`${school.root.name} approved ${id}\n`);
  }

  const savedCursor = () => existsSync(env.CURSOR_FILE) && readFileSync(env.CURSOR_FILE, 'utf8');
  const script = startScript();
  await expect.poll(savedCursor).toBeTruthy();
  await approveOne();

  await school.restart();
  await expect.poll(async () => (await school.root.get('/readyz')).status).toBe(200);
  await approveOne();
  await expect.poll(savedCursor).toBe((await school.root.get('/api/events/head')).body.cursor);

  script.kill();
  await once(script, 'close');
  await approveOne();
  startScript();
  await expect.poll(() => printed).toBe(expected.join(''));
});

test('every path and field in the REST table exists, and the OpenAPI document is served', async () => {
  const paths: Record<string, Record<string, unknown>> = openApi.paths;
  const rows = [...readFileSync('docs/rest.md', 'utf8').matchAll(/^\| ([A-Z]+) +\| `(\/api\S+)` +\|(.*)/gm)];
  expect(rows.length).toBeGreaterThan(50);

  for (const [, method, route, rest] of rows) {
    expect(paths[route!]?.[method!.toLowerCase()], `${method} ${route}`).toBeDefined();
    for (const [, type, field] of rest!.matchAll(/`([A-Z]\w+)\.(\w+)`/g)) {
      expect(
        (schema.getType(type!) as GraphQLObjectType).getFields()[field!],
        `${type}.${field}`,
      ).toBeDefined();
    }
  }
  const served = (await school.visitor().get('/api/openapi.json')).body as unknown as typeof openApi;
  expect(Object.keys(served.paths)).toEqual(Object.keys(paths));
});

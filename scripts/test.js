// Runs every test, after getting what they need. Arguments go to Vitest.
// With --fast, it runs only the tests in lib/fast-tests.js and any that are named, with no build or browser.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { build } from './lib/build.js';
import { provideChromium } from './lib/chromium.js';
import { FAST_TESTS } from './lib/fast-tests.js';
import { installIfNeeded } from './lib/install.js';
import { findPostgres, startCluster } from './lib/postgres.js';
import { installed, root, say, stopWithNpm } from './lib/run.js';

const REPORT = path.join(root, 'test-results', 'vitest.json');
const BROWSER_TESTS = 'tests/e2e';

const isFast = process.argv.includes('--fast');

async function providePostgres() {
  if (process.env.TEST_DATABASE_URL) return { url: process.env.TEST_DATABASE_URL };
  if (!findPostgres()) return undefined;
  say('Starting a throwaway PostgreSQL cluster.');
  return startCluster().catch((error) => say(error.message));
}

async function runVitest({ chromium, databaseUrl }) {
  const args = [
    'run',
    ...(isFast ? FAST_TESTS : []),
    ...process.argv.slice(2).filter((argument) => argument !== '--fast'),
    '--reporter=default',
    '--reporter=json',
    `--outputFile.json=${REPORT}`,
  ];
  if (!chromium) args.push(`--exclude=${BROWSER_TESTS}/**`);
  rmSync(REPORT, { force: true });
  const vitest = spawn(process.execPath, [installed('vitest/vitest.mjs'), ...args], {
    cwd: root,
    stdio: 'inherit',
    env: { ...process.env, CHROME_PATH: chromium, TEST_DATABASE_URL: databaseUrl },
  });
  // This process stays, to remove the cluster.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => vitest.kill(signal));
  const [code] = await once(vitest, 'exit');
  return code === 0;
}

function readOutcomes() {
  const files = existsSync(REPORT) ? JSON.parse(readFileSync(REPORT, 'utf8')).testResults : [];
  return files.flatMap((file) => {
    const name = path.relative(root, file.name);
    const tests = file.assertionResults.map((test) => ({
      status: test.status,
      name: `${name}: ${test.fullName}`,
    }));
    // A file fails as a whole where it does not load, or one of its hooks throws.
    const failedAlone = file.status === 'failed' && !tests.some((test) => test.status === 'failed');
    return failedAlone ? [...tests, { status: 'failed', name }] : tests;
  });
}

function browserTestsAsSkipped() {
  return readdirSync(path.join(root, BROWSER_TESTS))
    .filter((file) => file.endsWith('.test.ts'))
    .map((file) => ({ status: 'skipped', name: `${BROWSER_TESTS}/${file}` }));
}

stopWithNpm();
installIfNeeded({ tools: true });
if (!isFast) await build();
const chromium = isFast ? undefined : await provideChromium();
const lacksChromium = !isFast && !chromium;
const postgres = await providePostgres();
const succeeded = await runVitest({ chromium, databaseUrl: postgres?.url }).finally(() =>
  postgres?.remove?.(),
);

const outcomes = [...readOutcomes(), ...(lacksChromium ? browserTestsAsSkipped() : [])];
const passed = outcomes.filter(({ status }) => status === 'passed').length;
// Vitest also fails for an error outside any test.
const failed = Math.max(outcomes.filter(({ status }) => status === 'failed').length, succeeded ? 0 : 1);
const skipped = outcomes.filter(({ status }) => status !== 'passed' && status !== 'failed');
const skipsFail = process.env.CI === 'true' && skipped.length > 0;

for (const { name } of skipped) console.log(`Skipped: ${name}`);
if (lacksChromium) console.log('The browser tests need Chromium: install it, or set CHROME_PATH.');
if (!postgres) console.log('The server tests need PostgreSQL: install it, or set TEST_DATABASE_URL.');
if (skipsFail) console.log('With CI=true, a skipped test fails the run.');
console.log(`${passed} passed, ${failed} failed, ${skipped.length} skipped`);
process.exitCode = failed > 0 || skipsFail ? 1 : 0;

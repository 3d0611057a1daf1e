import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { onTestFinished } from 'vitest';
import { SETTING_NAMES } from '../../cli/settings';
import { build, bundle } from '../../scripts/lib/build.js';
import { createBlankDatabase, createTestDatabase, type EngineName, type TestDatabase } from './databases';
import { Member, PASSWORD } from './school';

type Environment = Record<string, string | undefined>;

export const ROOT_EMAIL = 'root@example.com';
export const FIRST_ADMIN = { ADMIN_EMAIL: ROOT_EMAIL, ADMIN_PASSWORD: PASSWORD };

let built: Promise<void> | undefined;

/** The built `classwire`, as a process of its own. */
class ClasswireProcess {
  stdout = '';
  stderr = '';
  url = '';
  /** The exit code, or the signal that ended it. */
  readonly ended: Promise<number | string>;

  constructor(readonly child: ChildProcess) {
    child.stdout!.on('data', (text) => (this.stdout += text));
    child.stderr!.on('data', (text) => (this.stderr += text));
    this.ended = once(child, 'close').then(([code, signal]) => code ?? signal);
  }

  get port() {
    return new URL(this.url).port;
  }

  async printed(pattern: RegExp) {
    for (let hasEnded = false; ;) {
      const match = pattern.exec(this.stdout);
      if (match) return match;
      if (hasEnded) throw new Error(`It ended before printing ${pattern}:\n${this.stdout}${this.stderr}`);
      hasEnded = !Array.isArray(await Promise.race([once(this.child.stdout!, 'data'), this.ended]));
    }
  }

  stop(signal: NodeJS.Signals) {
    this.child.kill(signal);
    return this.ended;
  }
}

/** It is killed when its test ends. None of the developer's own settings reach it. */
export async function spawnClasswire(args: string[], env: Environment = {}, cwd = tmpdir()) {
  await (built ??= build({ parts: ['server'] }));
  const unset = Object.fromEntries(SETTING_NAMES.map((name) => [name, undefined]));
  // Optimising the embedded engine's WebAssembly doubles the cost of a process that lives for seconds.
  const child = spawn(process.execPath, ['--liftoff-only', bundle, ...args], {
    cwd,
    env: { ...process.env, ...unset, ...env },
  });
  const classwire = new ClasswireProcess(child);
  onTestFinished(async () => void (await classwire.stop('SIGKILL')));
  return classwire;
}

/** Runs a command to its end. */
export async function runClasswire(args: string[], env?: Environment, cwd?: string) {
  const classwire = await spawnClasswire(args, env, cwd);
  const code = await classwire.ended;
  return { code, stdout: classwire.stdout, stderr: classwire.stderr };
}

/** Starts a server, on a free port unless PORT is given, and waits until it says that it is ready. */
export async function startClasswire(args: string[], env: Environment, cwd?: string) {
  const classwire = await spawnClasswire(args, { PORT: '0', ...env }, cwd);
  classwire.url = (await classwire.printed(/is ready at (\S+)\n/))[1]!;
  return classwire;
}

export function settingsFor({ databaseUrl, dataDir }: TestDatabase): Environment {
  return { DATABASE_URL: databaseUrl, DATA_DIR: dataDir };
}

/** A database that is dropped when its test ends, after the processes that were started on it. */
export async function databaseForTest(engine: EngineName, state: 'migrated' | 'blank' = 'migrated') {
  const database = await (state === 'blank' ? createBlankDatabase : createTestDatabase)(engine);
  onTestFinished(database.drop);
  return database;
}

export function signInAsRoot({ url }: { url: string }) {
  return new Member(url, ROOT_EMAIL).signIn();
}

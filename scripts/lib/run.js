import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { clearInterval, setInterval } from 'node:timers';

const parent = process.ppid;

export const root = path.resolve(import.meta.dirname, '..', '..');

/** Progress goes to stderr, so that a command's own output can be piped. */
export function say(message) {
  console.error(message);
}

export function fail(message) {
  say(message);
  process.exit(1);
}

/** Runs a program to its end, with no shell, and returns whether it succeeded. */
export function run(program, args, options = {}) {
  return spawnSync(program, args, { cwd: root, stdio: ['ignore', 2, 2], ...options }).status === 0;
}

export function runNode(args, options) {
  return run(process.execPath, args, options);
}

/** Through the npm that started this script: on Windows, `npm` itself is a batch file that needs a shell. */
export function runNpm(args, options) {
  const npm = process.env.npm_execpath;
  return npm?.endsWith('npm-cli.js') ? runNode([npm, ...args], options) : run('npm', args, options);
}

export function installed(file) {
  return path.join(root, 'node_modules', file);
}

export function findProgram(names, extraFolders = []) {
  const folders = [...(process.env.PATH ?? '').split(path.delimiter), ...extraFolders];
  const suffix = process.platform === 'win32' ? '.exe' : '';
  return names.flatMap((name) => folders.map((folder) => path.join(folder, name + suffix))).find(existsSync);
}

/** Under root, the ids to run a child with. Anyone else is unprivileged already. */
export function unprivilegedUser() {
  if (process.getuid?.() !== 0) return undefined;
  const id = (kind) => Number(execFileSync('id', [kind, 'nobody'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

/** npm passes SIGTERM only to the shell that it put between us, which dies without passing it on. */
export function stopWithNpm() {
  if (!process.env.npm_lifecycle_event) return;
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, 250).unref();
}

/** Compilers and tests make much short-lived garbage, and spend less time collecting it in a larger young generation. */
export const ROOMY_HEAP = '--max-semi-space-size=128';

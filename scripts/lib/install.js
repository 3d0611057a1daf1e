import { existsSync, lstatSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fail, installed, root, runNpm, say } from './run.js';

function packagesIn(lockfile) {
  return existsSync(lockfile) ? JSON.parse(readFileSync(lockfile, 'utf8')).packages : {};
}

/** npm writes its own record last, so an interrupted install does not pass. */
function isInstalled({ tools }) {
  const present = packagesIn(installed('.package-lock.json'));
  return Object.entries(packagesIn(path.join(root, 'package-lock.json')))
    .filter(([folder, entry]) => folder && !entry.optional && !entry.devOptional && (tools || !entry.dev))
    .every(([folder, entry]) => present[folder]?.version === entry.version);
}

/** With `tools`, the development dependencies are needed too. */
export function installIfNeeded({ tools }) {
  if (isInstalled({ tools })) return;
  // npm would empty the folder that the link points to, which is somebody else's.
  if (lstatSync(installed(''), { throwIfNoEntry: false })?.isSymbolicLink()) {
    fail(
      'node_modules is a link, and does not match package-lock.json. Install where it points, or remove it.',
    );
  }
  say('Installing packages. This can take a few minutes, the first time and after an update.');
  // A global install from git hands its own options down to this one.
  const local = ['--global=false', '--dry-run=false', `--prefix=${root}`];
  if (!runNpm(['ci', '--include=dev', '--ignore-scripts', '--loglevel=error', ...local])) {
    fail('The packages could not be installed. See the messages from npm above.');
  }
}

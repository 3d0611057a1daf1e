// Runs the static checks, as many at once as there are cores, and prints what each found.
import { exec } from 'node:child_process';
import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import { ROOMY_HEAP, root } from './lib/run.js';

/** The slowest first, so that none is left to end the run alone. */
const CHECKS = [
  'npm run -s lint',
  'npm run -s typecheck',
  'prettier --check .',
  'knip',
  'npm run -s check:imports',
  'npm run -s generate -- --check',
  'npm run -s extract -- --check',
];

const env = { ...process.env, NODE_OPTIONS: `${ROOMY_HEAP} ${process.env.NODE_OPTIONS ?? ''}` };

function check(command) {
  return new Promise((resolve) => {
    exec(command, { cwd: root, env, maxBuffer: Infinity }, (error, stdout, stderr) => {
      console.log(`${error ? 'Failed' : 'Passed'}: ${command}`);
      if (error) console.log(stdout + stderr);
      resolve(!error);
    });
  });
}

const passed = await pLimit(availableParallelism()).map(CHECKS, check);
process.exitCode = passed.every(Boolean) ? 0 : 1;

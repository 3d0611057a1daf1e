// npm run bench -- [--tiny] [SECTION...]
import { existsSync } from 'node:fs';
import { availableParallelism, cpus, loadavg } from 'node:os';
import path from 'node:path';
import { build } from '../../scripts/lib/build.js';
import { fail, runNpm } from '../../scripts/lib/run.js';
import { removeDatabases } from './harness/classwire';
import { ServerProcess } from './harness/server-process';
import { backup } from './sections/backup';
import { chatScale } from './sections/chat-scale';
import { burst, hall, idle, reconnect } from './sections/delivery';
import { download } from './sections/download';
import { familyHome } from './sections/family-home';
import { files } from './sections/files';
import { freeSlots } from './sections/free-slots';
import { limits } from './sections/limits';
import { memory } from './sections/memory';
import { money } from './sections/money';
import { notifications } from './sections/notifications';
import { query } from './sections/query';
import { renders } from './sections/renders';
import { rooms, senders, storedRooms } from './sections/rooms';
import { roster } from './sections/roster';
import { screens } from './sections/screens';
import { slowPhone } from './sections/slow-phone';
import { timetableImport } from './sections/timetable-import';

const SECTIONS: Record<string, () => Promise<void>> = {
  hall,
  burst,
  rooms,
  'stored-rooms': storedRooms,
  senders,
  idle,
  query,
  memory,
  reconnect,
  download,
  'slow-phone': slowPhone,
  screens,
  'family-home': familyHome,
  renders,
  'chat-scale': chatScale,
  files,
  backup,
  'free-slots': freeSlots,
  money,
  roster,
  'timetable-import': timetableImport,
  limits,
  notifications,
};

function installPeers() {
  const here = import.meta.dirname;
  if (existsSync(path.join(here, 'node_modules'))) return;
  if (!runNpm(['ci', '--ignore-scripts', `--prefix=${here}`], { cwd: here })) {
    fail('The peers could not be installed.');
  }
}

async function cleanUp() {
  await ServerProcess.stopAll();
  await removeDatabases();
}

async function abandon(reason: unknown) {
  console.error(reason);
  await cleanUp();
  process.exit(1);
}

let abandoning: Promise<void> | undefined;
// A wrong delivery throws from a socket's listener. PostgreSQL would outlive this process unless stopped.
for (const event of ['SIGINT', 'SIGTERM', 'uncaughtException']) {
  process.on(event, (reason) => (abandoning ??= abandon(reason)));
}

const named = process.argv.slice(2).filter((argument) => argument !== '--tiny');
try {
  if (named.some((name) => !(name in SECTIONS))) {
    throw new Error(`The sections are ${Object.keys(SECTIONS).join(', ')}.`);
  }
  installPeers();
  await build({ parts: ['server', 'web'] });
  const load = loadavg()[0]!.toFixed(1);
  console.log(
    `${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}, load ${load} at the start.`,
  );

  for (const name of named.length > 0 ? named : Object.keys(SECTIONS)) {
    await SECTIONS[name]!();
    await ServerProcess.stopAll();
  }
} finally {
  await cleanUp();
}

// Preloaded into the embedded engine's thread, through NODE_OPTIONS, to watch its disk and make it fail.
const fs = process.getBuiltinModule('node:fs');
const { openSync, writeSync, fsyncSync, appendFileSync, existsSync } = fs;
const { DISK_SYNC_LOG, DISK_FULL_FLAG, DISK_KILL_UNDER, DISK_KILL_AT_FILE } = process.env;

const paths = new Map();
let created = 0;

fs.openSync = (file, ...rest) => {
  const isCounted = DISK_KILL_UNDER && String(file).startsWith(DISK_KILL_UNDER) && !existsSync(file);
  if (isCounted && ++created === Number(DISK_KILL_AT_FILE)) process.kill(process.pid, 'SIGKILL');
  const descriptor = openSync(file, ...rest);
  paths.set(descriptor, String(file));
  return descriptor;
};

fs.writeSync = (descriptor, ...rest) => {
  if (DISK_FULL_FLAG && paths.get(descriptor)?.includes('database') && existsSync(DISK_FULL_FLAG)) {
    throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC' });
  }
  return writeSync(descriptor, ...rest);
};

fs.fsyncSync = (descriptor) => {
  fsyncSync(descriptor);
  if (DISK_SYNC_LOG) appendFileSync(DISK_SYNC_LOG, `${paths.get(descriptor)}\n`);
};

process.getBuiltinModule('node:module').syncBuiltinESMExports();

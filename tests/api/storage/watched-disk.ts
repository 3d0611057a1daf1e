import path from 'node:path';

/** The environment in which an embedded engine starts on the watched disk. */
export const WATCHED_DISK = {
  NODE_OPTIONS: `--require ${JSON.stringify(path.join(import.meta.dirname, 'disk-preload.cjs'))}`,
};

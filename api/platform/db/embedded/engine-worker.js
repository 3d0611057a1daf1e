// @ts-check
// Runs PGlite off the main thread, and speaks PostgreSQL's wire protocol to it.
// JavaScript, so that Node loads it as it is from the source, from the tests and from the bundle.
import { PGlite } from '@electric-sql/pglite';
import { btree_gist } from '@electric-sql/pglite/contrib/btree_gist';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { unaccent } from '@electric-sql/pglite/contrib/unaccent';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import fs from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';

/** @typedef {{ nfd?: number, node: object }} Stream */
/** @typedef {{ stream_ops: { fsync?(stream: Stream): number }, realPath(node: object): string, tryFSOperation(run: () => void): void }} HostFiles */

const SETTINGS = [
  'fsync=on',
  // The default, fdatasync, does nothing in this build.
  'wal_sync_method=fsync',
  'TimeZone=UTC',
  'DateStyle=ISO',
  'max_wal_size=64MB',
  'min_wal_size=32MB',
  // Failed statements reach their caller, and may hold personal data.
  'log_min_messages=fatal',
  'log_min_error_statement=panic',
];

/** Stock PGlite answers every fsync with success and does nothing. */
class SyncingFS extends NodeFS {
  /** @override @type {NodeFS['init']} */
  async init(pglite, options) {
    const { emscriptenOpts } = await super.init(pglite, options);
    return { emscriptenOpts: { ...emscriptenOpts, preRun: [...(emscriptenOpts.preRun ?? []), addFsync] } };
  }
}

/** @param {object} module */
function addFsync(module) {
  const host = /** @type {{ NODEFS: HostFiles }} */ (module).NODEFS;
  host.stream_ops.fsync = ({ nfd, node }) => {
    // Windows cannot sync a folder.
    if (
      nfd === undefined ||
      (process.platform === 'win32' && fs.statSync(host.realPath(node)).isDirectory())
    ) {
      return 0;
    }
    host.tryFSOperation(() => fs.fsyncSync(nfd));
    return 0;
  };
}

/** @param {import('./engine').WorkerMessage} message */
function send(message) {
  parentPort?.postMessage(message);
}

/** @param {string} line */
function stopOnPanic(line) {
  if (/\b(PANIC|FATAL):/.test(line)) {
    send({ kind: 'failed', reason: line.replace(/^.*?(?=PANIC|FATAL)/, '') });
    // After either, PGlite spins for ever. This ends only the thread.
    process.exit(1);
  }
  return false;
}

const pglite = await PGlite.create({
  fs: new SyncingFS(workerData),
  extensions: { btree_gist, pg_trgm, unaccent },
  startParams: [
    ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
    ...SETTINGS.flatMap((setting) => ['-c', setting]),
  ],
  onStderr: stopOnPanic,
});

/** @param {Uint8Array} request */
async function answer(request) {
  await pglite.execProtocolRawStream(request, {
    syncToFs: false,
    // Copied, as the bytes are a view of the engine's memory.
    onRawData: (bytes) => chunks.push(bytes.slice()),
  });
  send({ kind: 'answer', chunks: chunks.splice(0) });
}

/** @type {Uint8Array[]} */
const chunks = [];

parentPort?.on('message', (/** @type {Uint8Array | 'close'} */ request) => {
  void (request === 'close' ? pglite.close().then(() => process.exit(0)) : answer(request));
});
send({ kind: 'ready' });

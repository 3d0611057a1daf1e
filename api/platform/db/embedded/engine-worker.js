// @ts-check
// Runs PGlite off the main thread, and speaks PostgreSQL's wire protocol to it.
// JavaScript, so that Node loads it as it is from the source, from the tests and from the bundle.
import { MemoryFS, PGlite } from '@electric-sql/pglite';
import { btree_gist } from '@electric-sql/pglite/contrib/btree_gist';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { unaccent } from '@electric-sql/pglite/contrib/unaccent';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import fs from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';

/** @typedef {{ nfd?: number, node: object }} Stream */
/**
 * @typedef {object} HostFiles Emscripten's view of the host's files.
 * @property {{ setattr: (node: object, change: object) => void }} node_ops
 * @property {object} stream_ops
 * @property {(stream: Stream) => number} [stream_ops.fsync]
 * @property {(stream: Stream, change: object) => void} stream_ops.setattr
 * @property {(stream: Stream, offset: number, whence: number) => number} stream_ops.llseek
 * @property {(stream: Stream, ...what: unknown[]) => number} stream_ops.write
 * @property {(node: object) => string} realPath
 * @property {(run: () => void) => void} tryFSOperation
 */

const SEEK_END = 2;

/** All of it is resident from the start. The system's own cache stands behind it, and gives way when memory is short. */
const SHARED_BUFFERS = 'shared_buffers=32MB';

const SETTINGS = [
  'fsync=on',
  // The default, fdatasync, does nothing in this build.
  'wal_sync_method=fsync',
  'TimeZone=UTC',
  'DateStyle=ISO',
  'max_wal_size=64MB',
  'min_wal_size=32MB',
  SHARED_BUFFERS,
  // Pages come from memory, and rows are dear in WebAssembly. The defaults would scan a table for each row's lookup.
  'seq_page_cost=0.1',
  'random_page_cost=0.11',
  // Everyone waits while a table is analysed. This samples 6,000 rows, not 30,000.
  'default_statistics_target=20',
  // Failed statements reach their caller, and may hold personal data.
  'log_min_messages=fatal',
  'log_min_error_statement=panic',
];

/**
 * The host's files. It extends MemoryFS because PGlite then writes a new database straight into it. For any other
 * kind, it builds the database in memory and holds several copies of it while it moves them over.
 */
class DataFolderFS extends MemoryFS {
  #host = new NodeFS(workerData);

  /** @override @type {NodeFS['init']} */
  async init(pglite, options) {
    const { emscriptenOpts } = await this.#host.init(pglite, options);
    const preRun = [...(emscriptenOpts.preRun ?? []), addFsync, rememberSizes];
    return { emscriptenOpts: { ...emscriptenOpts, preRun } };
  }

  /** @override */
  closeFs() {
    return this.#host.closeFs();
  }
}

/**
 * Stock PGlite answers every fsync with success and does nothing.
 * @param {object} module
 */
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

/**
 * PostgreSQL asks for the size of each table and index whenever it plans or scans, by seeking to the file's end.
 * Nothing else writes to this folder, so an answer holds until the engine itself changes the file.
 * @param {object} module
 */
function rememberSizes(module) {
  const { node_ops: nodes, stream_ops: streams } = /** @type {{ NODEFS: HostFiles }} */ (module).NODEFS;
  const stock = { ...streams, setNodeAttributes: nodes.setattr };
  /** @type {WeakMap<object, number>} */
  const sizes = new WeakMap();

  streams.llseek = (stream, offset, whence) => {
    if (whence !== SEEK_END || offset !== 0) return stock.llseek(stream, offset, whence);
    const size = sizes.get(stream.node) ?? stock.llseek(stream, 0, SEEK_END);
    sizes.set(stream.node, size);
    return size;
  };
  streams.write = (stream, ...what) => {
    sizes.delete(stream.node);
    return stock.write(stream, ...what);
  };
  streams.setattr = (stream, change) => {
    sizes.delete(stream.node);
    stock.setattr(stream, change);
  };
  nodes.setattr = (node, change) => {
    sizes.delete(node);
    stock.setNodeAttributes(node, change);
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
  fs: new DataFolderFS(),
  extensions: { btree_gist, pg_trgm, unaccent },
  startParams: [
    ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
    ...SETTINGS.flatMap((setting) => ['-c', setting]),
  ],
  // A new database is made by a second engine, which holds its memory beside this one's.
  initDbStartParams: ['-c', SHARED_BUFFERS],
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

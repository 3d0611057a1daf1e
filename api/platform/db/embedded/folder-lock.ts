import { createHash, randomBytes, randomInt } from 'node:crypto';
import { once } from 'node:events';
import { mkdir, mkdtemp, readdir, realpath, rm, symlink } from 'node:fs/promises';
import net from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { errorCode, StorageError } from '../errors';

type Unlock = () => Promise<void>;

export class FolderHeldError extends StorageError {}

const ATTEMPTS = 5;
/** macOS allows 104 bytes, Linux 108, and the socket's own name needs some. */
const LONGEST_SOCKET_FOLDER = 80;

/**
 * Two engines on one folder lose each other's commits without any error. The lock is a listening socket, so the
 * system frees it when its process dies, and nobody has to guess whether a holder is still alive.
 */
export async function lockFolder(folder: string): Promise<Unlock> {
  const tryLock = process.platform === 'win32' ? tryPipe : trySocket;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const unlock = await tryLock(folder);
    if (unlock) return unlock;
    // Two that start together may both have stepped back.
    await delay(randomInt(10, 100));
  }
  throw new FolderHeldError(
    `The data folder ${folder} is in use by another Classwire process. Stop that one, or choose another folder with --data-dir.`,
  );
}

async function tryPipe(folder: string): Promise<Unlock | undefined> {
  const name = createHash('sha256')
    .update((await realpath(folder)).toLowerCase())
    .digest('hex');
  try {
    return await listen(`\\\\.\\pipe\\classwire-${name}`);
  } catch (error) {
    if (errorCode(error) === 'EADDRINUSE') return undefined;
    throw error;
  }
}

/**
 * Each contender listens under a name of its own and only then looks for others, so of any two at least one sees
 * the other. The sockets are files in the folder, so this holds between containers that share it too.
 */
async function trySocket(folder: string): Promise<Unlock | undefined> {
  const sockets = path.join(folder, 'lock');
  await mkdir(sockets, { recursive: true });
  const own = randomBytes(6).toString('hex');

  return withShortPath(sockets, async (shortPath) => {
    const close = await listen(path.join(shortPath, own));
    const unlock = async (): Promise<void> => {
      await close();
      await rm(path.join(sockets, own), { force: true });
    };
    for (const other of (await readdir(sockets)).filter((name) => name !== own)) {
      if (await isListening(path.join(shortPath, other))) {
        await unlock();
        return undefined;
      }
      await rm(path.join(sockets, other), { force: true });
    }
    return unlock;
  });
}

async function withShortPath<T>(folder: string, use: (shortPath: string) => Promise<T>): Promise<T> {
  if (Buffer.byteLength(folder) <= LONGEST_SOCKET_FOLDER) return use(folder);
  const parent = await mkdtemp(path.join(tmpdir(), 'cw-'));
  try {
    await symlink(folder, path.join(parent, 'lock'));
    return await use(path.join(parent, 'lock'));
  } finally {
    await rm(parent, { recursive: true });
  }
}

async function listen(address: string): Promise<Unlock> {
  // Anyone who can enter the folder may ask, so that a socket left by root's run does not bar its owner.
  const server = net.createServer((socket) => socket.destroy()).listen({ path: address, writableAll: true });
  await once(server.unref(), 'listening');
  return () => new Promise((resolve) => server.close(() => resolve()));
}

async function isListening(address: string): Promise<boolean> {
  const socket = net.connect(address);
  try {
    await once(socket, 'connect');
    return true;
  } catch (error) {
    return !['ECONNREFUSED', 'ENOENT', 'ENOTSOCK'].includes(errorCode(error) ?? '');
  } finally {
    socket.destroy();
  }
}

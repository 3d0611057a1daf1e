import { open, stat } from 'node:fs/promises';

/** Flushes a file, or a folder's list of names, to the disk. */
export async function syncPath(target: string): Promise<void> {
  const isFolder = (await stat(target)).isDirectory();
  if (isFolder && process.platform === 'win32') return;
  const handle = await open(target, isFolder ? 'r' : 'r+');
  try {
    await handle.sync();
  } finally {
    await handle.close();
  }
}

import { mkdtemp, open, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Readable } from 'node:stream';
import { setTimeout as delay } from 'node:timers/promises';
import { spendRate } from '../../platform/access/rates';
import type { Db } from '../../platform/db/database';
import { route } from '../../platform/http/route';
import { HOUR } from '../../platform/time';
import { FILE_EXTENSION } from './format';
import { appendBackup } from './write';

const CHUNK_BYTES = 2 ** 20;
const FOLLOW_MS = 50;
const DOWNLOADS = {
  key: 'backup-downloads',
  limit: 10,
  windowMs: HOUR,
  message: 'At most 10 backups can be downloaded in an hour.',
};

export const backupRoutes = [
  route({
    method: 'get',
    path: '/api/backup',
    summary: 'Download a backup of the whole school',
    permission: 'BACKUP_DOWNLOAD',
    audit: true,
    // It holds every password hash and private message, which no token should be able to carry off.
    loginOnly: true,
    ownSiteOnly: true,
    output: 'file',
    async handle({ db, now }) {
      await spendRate(db, now, DOWNLOADS);
      return {
        body: Readable.from(spoolBackup(db, now), { objectMode: false }),
        contentType: 'application/octet-stream',
        fileName: `classwire-${now.slice(0, 10)}${FILE_EXTENSION}`,
      };
    },
  }),
];

/**
 * Through a file, so that a slow download does not hold the database. It is read as it grows, so that no proxy
 * gives up on a large one for its silence.
 */
async function* spoolBackup(db: Db, now: string): AsyncGenerator<Buffer> {
  const folder = await mkdtemp(path.join(tmpdir(), 'classwire-backup-'));
  // The open file stays usable, and is gone once it is closed, even by a crash.
  const spool = await open(path.join(folder, 'spool'), 'w+').finally(() => rm(folder, { recursive: true }));

  let isWritten = false;
  const writing = appendBackup(db, spool, now);
  const settled = Promise.allSettled([writing]).then(() => (isWritten = true));
  try {
    for (let position = 0, isLastPass = false; ; isLastPass = isWritten) {
      const { buffer, bytesRead } = await spool.read(Buffer.alloc(CHUNK_BYTES), 0, CHUNK_BYTES, position);
      position += bytesRead;
      if (bytesRead > 0) yield buffer.subarray(0, bytesRead);
      else if (isLastPass) break;
      else await delay(FOLLOW_MS);
    }
    await writing;
  } finally {
    // Where the download was abandoned, this also ends the writing.
    await spool.close();
    await settled;
  }
}

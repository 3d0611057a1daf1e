import { mkdtemp, open, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Readable } from 'node:stream';
import type { Db } from '../db/database';
import { route } from '../http/route';
import { spendRate } from '../rates';
import { HOUR } from '../time';
import { FILE_EXTENSION } from './format';
import { writeBackup } from './write';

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
    async handle({ db, now, response }) {
      await spendRate(db, now, DOWNLOADS);
      const body = await spoolBackup(db, now);
      if (response.destroyed) body.destroy();
      response.once('close', () => body.destroy());
      return {
        body,
        contentType: 'application/octet-stream',
        fileName: `classwire-${now.slice(0, 10)}${FILE_EXTENSION}`,
      };
    },
  }),
];

/** Through a file, so that a slow download does not hold the database. */
async function spoolBackup(db: Db, now: string): Promise<Readable> {
  const folder = await mkdtemp(path.join(tmpdir(), 'classwire-backup-'));
  try {
    const file = path.join(folder, 'download');
    await writeBackup(db, file, now);
    return (await open(file)).createReadStream();
  } finally {
    // The open file stays readable, and is gone once it is closed.
    await rm(folder, { recursive: true, force: true });
  }
}

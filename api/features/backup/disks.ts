import { existsSync } from 'node:fs';
import { freeBytes } from '../../platform/db/free-space';
import type { Job } from '../../platform/jobs/job';
import { MINUTE } from '../../platform/time';
import { readStatus, recordStatus } from './status';

/** Far above the level at which the embedded engine refuses changes, and so could send no mail. */
const COMFORTABLE_BYTES = 2 ** 30;

/** Watches the embedded database's disk, and that of the backups, which must also have room for one more. */
export const watchDisks: Job = {
  name: 'watch-disks',
  everyMs: 5 * MINUTE,
  async run(services) {
    const { dataDir, nightlyBackup } = services.settings;
    const status = await readStatus(services.database.db);
    const needs = [
      { folder: dataDir, bytes: COMFORTABLE_BYTES },
      { folder: nightlyBackup?.folder, bytes: COMFORTABLE_BYTES + (status.fileBytes ?? 0) },
    ];

    for (const { folder, bytes } of needs) {
      if (!folder || !existsSync(folder)) continue;
      const free = await freeBytes(folder);
      if (free < bytes) return recordStatus(services, { lowFolder: folder, lowFreeBytes: free });
    }
    if (status.lowFolder) await recordStatus(services, { lowFolder: null, lowFreeBytes: null });
  },
};

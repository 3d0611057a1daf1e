import { mkdir, readdir, rm } from 'node:fs/promises';
import path from 'node:path';
import { Temporal } from 'temporal-polyfill';
import type { Job } from '../../platform/jobs/job';
import { MINUTE } from '../../platform/time';
import { needsSetup, readSchool } from '../school';
import { FILE_EXTENSION } from './format';
import { DRAFT_EXTENSION, writeBackup } from './write';

const FROM_HOUR = 2;
/** The embedded database may share the disk, and stops when it is full. */
const SPARE_BYTES = 64 * 2 ** 20;
const NIGHTLY_NAME = /^nightly-\d{4}-\d\d-\d\d\./;

/** One backup a day, after 02:00 at the school. A machine that was off then makes it when it next runs. */
export const nightlyBackup: Job = {
  name: 'nightly-backup',
  everyMs: 15 * MINUTE,
  async run({ database: { db }, settings, clock, logger }) {
    // Backups of an empty database must never push out those of the school that it replaced.
    if (!settings.nightlyBackup || (await needsSetup(db))) return;
    const { folder, keep } = settings.nightlyBackup;

    const now = clock().toISOString();
    const local = Temporal.Instant.from(now).toZonedDateTimeISO((await readSchool(db)).timeZone);
    if (local.hour < FROM_HOUR) return;

    const today = `nightly-${local.toPlainDate().toString()}${FILE_EXTENSION}`;
    await mkdir(folder, { recursive: true, mode: 0o700 });
    const existing = (await readdir(folder)).filter((name) => NIGHTLY_NAME.test(name)).sort();
    if (existing.includes(today)) return;

    const file = path.join(folder, today);
    logger.info({ file, ...(await writeBackup(db, file, now, SPARE_BYTES)) }, 'Made the nightly backup');

    const surplus = existing
      .filter((name) => name.endsWith(FILE_EXTENSION))
      .reverse()
      .slice(keep - 1);
    const abandoned = existing.filter((name) => name.endsWith(DRAFT_EXTENSION) && !name.startsWith(today));
    for (const name of [...surplus, ...abandoned]) await rm(path.join(folder, name), { force: true });
  },
};

import { mkdir, readdir, rm, stat } from 'node:fs/promises';
import path from 'node:path';
import { Temporal } from 'temporal-polyfill';
import type { Services } from '../../platform/actions/transaction';
import type { Job } from '../../platform/jobs/job';
import type { NightlyBackup } from '../../platform/settings';
import { HOUR, MINUTE, shift } from '../../platform/time';
import { needsSetup, readSchool } from '../school';
import { extensionOf } from './format';
import { besideTheSchool } from './snapshot';
import { readStatus, recordStatus } from './status';
import { DRAFT_EXTENSION, writeBackup } from './write';

/** The embedded database may share the disk, and refuses changes when less than half of this is free. */
const SPARE_BYTES = 256 * 2 ** 20;
const RETRY_AFTER_MS = HOUR;
/** A draft that has not grown for this long is nobody's any more. */
const ABANDONED_MS = 10 * MINUTE;
const NIGHTLY_NAME = /^nightly-\d{4}-\d\d-\d\d\.backup(\.age)?(\.\w+\.partial)?$/;

/** One backup a day, from its hour at the school. A machine that was off then makes it when it next runs. */
export const nightlyBackup: Job = {
  name: 'nightly-backup',
  everyMs: 15 * MINUTE,
  async run(services, stopping) {
    const { db } = services.database;
    const plan = services.settings.nightlyBackup;
    // Backups of an empty database must never push out those of the school that it replaced.
    if (!plan || (await needsSetup(db))) return;

    const now = services.clock().toISOString();
    const local = Temporal.Instant.from(now).toZonedDateTimeISO((await readSchool(db)).timeZone);
    const { failedAt } = await readStatus(db);
    if (local.hour < plan.hour || (failedAt && now < shift(failedAt, RETRY_AFTER_MS))) return;

    try {
      await backUpOnce(services, plan, `nightly-${local.toPlainDate().toString()}`, stopping);
    } catch (error) {
      if (stopping?.aborted) return;
      await recordFailure(services, error instanceof Error ? error.message : String(error));
      throw error;
    }
  },
};

async function backUpOnce(
  services: Services,
  { folder, keep }: NightlyBackup,
  today: string,
  signal?: AbortSignal,
): Promise<void> {
  const { database, settings, clock, logger } = services;
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await removeAbandonedDrafts(services, folder);
  // A draft of today's that is left is another node's, which is still writing it.
  const existing = await listNightly(folder);
  if (existing.some((name) => name.startsWith(today))) return;

  const now = clock().toISOString();
  const passphrase = settings.backupPassphrase;
  const fileName = today + extensionOf(passphrase);
  const file = path.join(folder, fileName);
  const order = { withSnapshot: besideTheSchool(database), now, passphrase };
  const summary = await writeBackup(order, file, { spareBytes: SPARE_BYTES, signal });
  logger.info({ file, ...summary }, 'Made the nightly backup');

  const { size } = await stat(file);
  await recordStatus(services, { madeAt: now, fileName, fileBytes: size, failedAt: null, failure: null });
  const surplus = existing.filter((name) => !name.endsWith(DRAFT_EXTENSION)).slice(keep - 1);
  for (const name of surplus) await rm(path.join(folder, name), { force: true });
}

/** Newest first. */
async function listNightly(folder: string): Promise<string[]> {
  const names = await readdir(folder);
  return names
    .filter((name) => NIGHTLY_NAME.test(name))
    .sort()
    .reverse();
}

/** A process that was killed while it wrote one, as for want of memory, could not report that itself. */
async function removeAbandonedDrafts(services: Services, folder: string): Promise<void> {
  for (const name of (await listNightly(folder)).filter((one) => one.endsWith(DRAFT_EXTENSION))) {
    const draft = path.join(folder, name);
    // By the system's clock, as the file's time is.
    if (Date.now() - (await stat(draft)).mtimeMs < ABANDONED_MS) continue;
    await rm(draft, { force: true });
    await recordFailure(services, 'Classwire was killed, or lost power, while it wrote a backup.');
  }
}

function recordFailure(services: Services, failure: string): Promise<void> {
  return recordStatus(services, { failedAt: services.clock().toISOString(), failure });
}

import type { Selectable, Updateable } from 'kysely';
import { z } from 'zod';
import { transact, type Services } from '../../platform/actions/transaction';
import type { Db } from '../../platform/db/database';
import type { Tables } from '../../platform/db/tables';
import type { ApiSettings } from '../../platform/settings';
import { alertAdmins, settleAlerts } from '../notifications';

type Status = Tables['backupStatus'];

export const backupStatusShape = z
  .object({
    schedule: z.object({ hour: z.int(), keep: z.int(), folder: z.string() }).nullable(),
    encrypted: z.boolean(),
    lastGood: z.object({ madeAt: z.string(), fileName: z.string(), bytes: z.number() }).nullable(),
    failure: z.object({ at: z.string(), reason: z.string() }).nullable(),
    lowDisk: z.object({ folder: z.string(), freeBytes: z.number() }).nullable(),
  })
  .meta({ id: 'BackupStatus' });

export function readStatus(db: Db): Promise<Selectable<Status>> {
  return db.selectFrom('backupStatus').selectAll().executeTakeFirstOrThrow();
}

export async function describeBackups(
  db: Db,
  { nightlyBackup, backupPassphrase }: ApiSettings,
): Promise<z.infer<typeof backupStatusShape>> {
  const { madeAt, fileName, fileBytes, failedAt, failure, lowFolder, lowFreeBytes } = await readStatus(db);
  return {
    schedule: nightlyBackup ?? null,
    encrypted: backupPassphrase !== undefined,
    lastGood: madeAt && fileName ? { madeAt, fileName, bytes: fileBytes ?? 0 } : null,
    failure: nightlyBackup && failedAt && failure ? { at: failedAt, reason: failure } : null,
    lowDisk: lowFolder ? { folder: lowFolder, freeBytes: lowFreeBytes ?? 0 } : null,
  };
}

/** Tells the admins of what has gone wrong, and settles what no longer is. It works on a low disk too. */
export function recordStatus(services: Services, change: Updateable<Status>): Promise<void> {
  const database = { ...services.database, db: services.database.essentialDb };
  return transact({ ...services, database }, async (tx) => {
    const { id } = await tx.db
      .updateTable('backupStatus')
      .set(change)
      .returning('id')
      .executeTakeFirstOrThrow();
    if (change.failure) await alertAdmins(tx, 'BACKUP_FAILED', id);
    else if (change.lowFolder) await alertAdmins(tx, 'DISK_LOW', id);
    else await settleAlerts(tx, id);
  });
}

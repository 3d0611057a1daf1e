import { msg } from '../../../languages/server';
import type { Transaction } from '../../platform/actions/transaction';
import { idsOfThoseWhoMayAll } from '../accounts';
import { isAbout, settle } from './entries';
import { notify } from './notify';

const TITLES = {
  BACKUP_FAILED: msg('The nightly backup failed'),
  DISK_LOW: msg('The server’s disk is nearly full'),
};

/** Tells of trouble with the server: once a day, for as long as it is reported. */
export async function alertAdmins(
  tx: Transaction,
  kind: keyof typeof TITLES,
  subjectId: string,
): Promise<void> {
  const entry = {
    subjectIds: [subjectId],
    title: TITLES[kind],
    link: '/settings',
    occasion: tx.now.slice(0, 10),
  };
  const admins = await idsOfThoseWhoMayAll(tx.db, 'SCHOOL_ADMINISTER');
  await notify(
    tx,
    kind,
    admins.map((userId) => ({ ...entry, userId })),
  );
}

export function settleAlerts(tx: Transaction, subjectId: string): Promise<void> {
  return settle(tx, ['BACKUP_FAILED', 'DISK_LOW'], isAbout([subjectId]));
}

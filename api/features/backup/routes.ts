import { msg } from '../../../languages/server';
import { spendRate } from '../../platform/access/rates';
import { route } from '../../platform/http/route';
import { HOUR } from '../../platform/time';
import { downloadBackup } from './download';
import { extensionOf } from './format';
import { besideTheSchool } from './snapshot';
import { backupStatusShape, describeBackups } from './status';

const DOWNLOADS = {
  key: 'backup-downloads',
  limit: 10,
  windowMs: HOUR,
  message: msg('At most 10 backups can be downloaded in an hour.'),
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
    async handle({ db, now, services }) {
      await spendRate(db, now, DOWNLOADS);
      const passphrase = services.settings.backupPassphrase;
      return {
        body: downloadBackup({ withSnapshot: besideTheSchool(services.database), now, passphrase }),
        contentType: 'application/octet-stream',
        fileName: `classwire-${now.slice(0, 10)}${extensionOf(passphrase)}`,
      };
    },
  }),
  route({
    method: 'get',
    path: '/api/backup/status',
    summary: 'Read the state of the nightly backups and the disks',
    permission: 'SCHOOL_ADMINISTER',
    output: backupStatusShape,
    handle: ({ db, services }) => describeBackups(db, services.settings),
  }),
];

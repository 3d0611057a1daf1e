import { spendRate } from '../../platform/access/rates';
import { route } from '../../platform/http/route';
import { HOUR } from '../../platform/time';
import { downloadBackup } from './download';
import { FILE_EXTENSION } from './format';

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
        body: downloadBackup(db, now),
        contentType: 'application/octet-stream',
        fileName: `classwire-${now.slice(0, 10)}${FILE_EXTENSION}`,
      };
    },
  }),
];

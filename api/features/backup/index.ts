export { watchDisks } from './disks';
export { nightlyBackup } from './nightly';
export { checkBackup, restoreBackup } from './restore';
export { backupRoutes } from './routes';
export { inOneTransaction } from './snapshot';
export { writeBackup } from './write';

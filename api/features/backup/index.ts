export { nightlyBackup } from './nightly';
export { checkBackup, restoreBackup } from './restore';
export { backupRoutes } from './routes';
export { writeBackup } from './write';

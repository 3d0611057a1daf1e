export { keepNameForAuditLog } from './deleted-people';
export { eraseFromAuditLog, forgetOldAuditEntries } from './forget';
export { auditRoutes } from './routes';
export { openAuditTrail } from './trail';

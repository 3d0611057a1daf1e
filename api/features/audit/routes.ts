import { pageShape } from '../../platform/db/paging';
import { route } from '../../platform/http/route';
import { listAuditEntries } from './queries';
import { auditEntryShape, auditQueryShape } from './shapes';

export const auditRoutes = [
  route({
    method: 'get',
    path: '/api/audit',
    summary: 'Read the audit log',
    permission: 'SCHOOL_ADMINISTER',
    query: auditQueryShape,
    output: pageShape(auditEntryShape),
    handle: ({ db, query }) => listAuditEntries(db, query),
  }),
];

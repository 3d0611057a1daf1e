import { route } from '../../http/route';
import { pageShape } from '../../paging';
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

import { z } from 'zod';
import { pageQueryShape } from '../../platform/db/paging';
import { flagShape, idShape, instantShape, searchShape } from '../../platform/shapes';
import { personShape } from '../accounts';

export const auditEntryShape = z
  .object({
    id: z.string(),
    createdAt: z.string(),
    description: z.string(),
    ip: z.string(),
    method: z.string(),
    route: z.string(),
    status: z.int(),
    userId: z.string().nullable(),
    by: personShape.nullable(),
    deletedUserName: z.string().nullable(),
    targetId: z.string().nullable(),
    targetPerson: personShape.nullable(),
    deletedTargetName: z.string().nullable(),
    guardian: personShape.nullable(),
    deletedGuardianName: z.string().nullable(),
  })
  .meta({ id: 'AuditEntry' });
export type AuditEntry = z.infer<typeof auditEntryShape>;

export const auditQueryShape = pageQueryShape.extend({
  personId: idShape.optional(),
  search: searchShape.optional(),
  refused: flagShape.optional(),
  from: instantShape.optional(),
  to: instantShape.optional(),
});
export type AuditQuery = z.infer<typeof auditQueryShape>;

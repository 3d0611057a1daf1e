import { z } from 'zod';
import { ROLES } from '../../platform/access/roles';
import { pageQueryShape } from '../../platform/db/paging';
import { searchShape } from '../../platform/shapes';
import { choiceShape } from '../lookups';

const STUDENT_STATUSES = ['TRIAL', 'ACTIVE', 'PAUSED', 'COMPLETED', 'LEFT'] as const;

export const roleNameShape = z.string().toUpperCase().pipe(z.enum(ROLES, 'This is not a role.'));

export const studentStatusShape = z
  .string()
  .toUpperCase()
  .pipe(z.enum(STUDENT_STATUSES, 'This is not a student status.'));

export const userShape = z
  .object({
    id: z.string(),
    name: z.string(),
    avatar: z.string().nullable(),
    lastActivity: z.string().nullable(),
    email: z.string().nullable(),
    roles: z.array(choiceShape),
    /** The highest of `roles`. */
    role: z.string(),
    timeZone: z.string(),
    language: z.string().nullable(),
    active: z.boolean(),
    country: z.string().nullable(),
    phone: z.string().nullable(),
    externalId: z.string().nullable(),
    studentStatus: z.enum(STUDENT_STATUSES).nullable(),
    guardianName: z.string().nullable(),
    guardianEmail: z.string().nullable(),
    emailProven: z.boolean(),
    selfRegistered: z.boolean(),
    formerGuardian: z.boolean(),
    hasPassword: z.boolean(),
    firstSignInAt: z.string().nullable(),
    anonymisedAt: z.string().nullable(),
    createdAt: z.string(),
    /** Whether the viewer may edit, deactivate and delete them. */
    manageable: z.boolean(),
  })
  .meta({ id: 'User' });
export type User = z.infer<typeof userShape>;

export const userQueryShape = pageQueryShape.extend({
  search: searchShape.optional(),
  role: roleNameShape.optional(),
  status: z.enum(['ACTIVE', 'NEVER_SIGNED_IN', 'DEACTIVATED', 'WAITING']).optional(),
  studentStatus: studentStatusShape.optional(),
});
export type UserQuery = z.infer<typeof userQueryShape>;

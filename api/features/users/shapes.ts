import { z } from 'zod';
import { ROLES } from '../../platform/access/roles';
import { pageQueryShape } from '../../platform/db/paging';
import { clearable, emailShape, nameShape, searchShape, timeZoneShape } from '../../platform/shapes';
import { passwordShape } from '../auth/passwords';
import { isCountry } from '../lookups/countries';
import { choiceShape } from '../lookups/lists';

const STUDENT_STATUSES = ['TRIAL', 'ACTIVE', 'PAUSED', 'COMPLETED', 'LEFT'] as const;

const roleNameShape = z.string().toUpperCase().pipe(z.enum(ROLES, 'This is not a role.'));

/** A role in any letter case, alone or as the `{value}` item that answers carry. */
const roleShape = z
  .union([z.string(), z.object({ value: z.string() })])
  .transform((role) => (typeof role === 'string' ? role : role.value))
  .pipe(roleNameShape);

const rolesShape = z.array(roleShape).min(1, 'Choose at least one role.').max(ROLES.length);

const studentStatusShape = z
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
    active: z.boolean(),
    country: z.string().nullable(),
    phone: z.string().nullable(),
    externalId: z.string().nullable(),
    studentStatus: z.enum(STUDENT_STATUSES).nullable(),
    guardianName: z.string().nullable(),
    guardianEmail: z.string().nullable(),
    emailProven: z.boolean(),
    selfRegistered: z.boolean(),
    hasPassword: z.boolean(),
    firstSignInAt: z.string().nullable(),
    anonymisedAt: z.string().nullable(),
    createdAt: z.string(),
    /** Whether the viewer may edit, deactivate and delete them. */
    manageable: z.boolean(),
  })
  .meta({ id: 'User' });
export type User = z.infer<typeof userShape>;

const detailsShape = z.object({
  email: clearable(emailShape),
  timeZone: timeZoneShape.nullish(),
  country: clearable(
    z.string().trim().toUpperCase().refine(isCountry, 'Choose a country by its code, such as AE.'),
  ),
  phone: clearable(nameShape),
  externalId: clearable(nameShape),
  studentStatus: studentStatusShape.nullish(),
  guardianName: clearable(nameShape),
  guardianEmail: clearable(emailShape),
});

export const newUserShape = z.object({
  name: nameShape,
  roles: rolesShape,
  ...detailsShape.shape,
  password: passwordShape.nullish(),
  invite: z.boolean().nullish(),
});
export type NewUser = Omit<z.infer<typeof newUserShape>, 'password'> & { passwordHash: string | null };

export const userChangeShape = z.object({
  name: nameShape.nullish(),
  roles: rolesShape.nullish(),
  ...detailsShape.shape,
});
export type UserChange = z.infer<typeof userChangeShape>;

export const admissionShape = z.object({ roles: rolesShape, invite: z.boolean().nullish() });
export type Admission = z.infer<typeof admissionShape>;

export const userQueryShape = pageQueryShape.extend({
  search: searchShape.optional(),
  role: roleNameShape.optional(),
  status: z.enum(['ACTIVE', 'NEVER_SIGNED_IN', 'DEACTIVATED']).optional(),
  studentStatus: studentStatusShape.optional(),
});
export type UserQuery = z.infer<typeof userQueryShape>;

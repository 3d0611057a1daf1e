import { z } from 'zod';
import { msg } from '../../../languages/server';
import { ROLES } from '../../platform/access/roles';
import { problem } from '../../platform/problems';
import {
  clearable,
  dateShape,
  emailShape,
  languageShape,
  nameShape,
  timeZoneShape,
} from '../../platform/shapes';
import { roleNameShape, studentStatusShape } from '../accounts';
import { passwordShape } from '../auth';
import { isCountry } from '../lookups';

/** A role in any letter case, alone or as the `{value}` item that answers carry. */
const roleShape = z
  .union([z.string(), z.object({ value: z.string() })])
  .transform((role) => (typeof role === 'string' ? role : role.value))
  .pipe(roleNameShape);

const rolesShape = z
  .array(roleShape)
  .min(1, problem(msg('Choose at least one role.')))
  .max(ROLES.length);

const detailsShape = z.object({
  email: clearable(emailShape),
  timeZone: timeZoneShape.nullish(),
  language: clearable(languageShape),
  country: clearable(
    z
      .string()
      .trim()
      .toUpperCase()
      .refine(isCountry, problem(msg('Choose a country by its code, such as AE.'))),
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
  lastDay: dateShape
    .nullish()
    .describe('With the status Left: their last day in their batches. Today if left out.'),
});
export type UserChange = z.infer<typeof userChangeShape>;

export const admissionShape = z.object({ roles: rolesShape, invite: z.boolean().nullish() });
export type Admission = z.infer<typeof admissionShape>;

export const deactivationShape = z.object({
  lastDay: dateShape.optional().describe("A student's last day in their batches. Today if left out."),
});

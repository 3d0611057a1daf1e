import { z } from 'zod';
import { ROLES } from '../../roles';
import { clearable, emailShape, nameShape, timeZoneShape } from '../../shapes';
import { passwordShape } from '../auth/passwords';

/** A role in any letter case, alone or as the `{value}` item that answers carry. */
const roleShape = z
  .union([z.string(), z.object({ value: z.string() })])
  .transform((role) => (typeof role === 'string' ? role : role.value).toUpperCase())
  .pipe(z.enum(ROLES, 'This is not a role.'));

export const userShape = z
  .object({
    id: z.string(),
    name: z.string(),
    avatar: z.string().nullable(),
    lastActivity: z.string().nullable(),
    email: z.string().nullable(),
    roles: z.array(z.object({ text: z.string(), value: z.string() })),
    /** The highest of `roles`. */
    role: z.string(),
    timeZone: z.string(),
    active: z.boolean(),
  })
  .meta({ id: 'User' });
export type User = z.infer<typeof userShape>;

export const newUserShape = z.object({
  name: nameShape,
  email: clearable(emailShape),
  roles: z.array(roleShape).min(1, 'Choose at least one role.').max(ROLES.length),
  password: passwordShape.nullish(),
  timeZone: timeZoneShape.nullish(),
});
export type NewUser = Omit<z.infer<typeof newUserShape>, 'password'> & { passwordHash: string | null };

import { z } from 'zod';
import { idShape, nameShape, emailShape, clearable, timeZoneShape } from '../../platform/shapes';
import { personShape } from '../accounts';

export const MAX_GUARDIANS = 4;

export const guardianshipShape = z
  .object({
    id: z.string(),
    studentId: z.string(),
    guardianId: z.string(),
    guardian: personShape,
    pays: z.boolean(),
    /** Only for those who may list people, and for the guardian. */
    contact: z
      .object({
        email: z.string().nullable(),
        phone: z.string().nullable(),
        active: z.boolean(),
        hasPassword: z.boolean(),
        manageable: z.boolean(),
      })
      .meta({ id: 'GuardianContact' })
      .nullable(),
  })
  .meta({ id: 'Guardianship' });
export type Guardianship = z.infer<typeof guardianshipShape>;

export const wardsShape = z.object({ id: z.string(), wards: z.array(personShape) });
export type Wards = z.infer<typeof wardsShape>;

export const mailContactShape = z
  .object({
    student: personShape,
    name: z.string().nullable(),
    email: z.string(),
    /** Whose account has the address. */
    holder: personShape.nullable(),
    holderIsStudent: z.boolean(),
  })
  .meta({ id: 'MailContact' });
export type MailContact = z.infer<typeof mailContactShape>;

export const guardianLinkShape = z.object({ guardianId: idShape, pays: z.boolean().nullish() });
export type GuardianLink = z.infer<typeof guardianLinkShape>;

export const newGuardianShape = z.object({
  name: nameShape,
  email: emailShape,
  phone: clearable(nameShape),
  timeZone: timeZoneShape.nullish(),
  pays: z.boolean().nullish(),
  invite: z.boolean().nullish(),
});
export type NewGuardian = z.infer<typeof newGuardianShape>;

import { z } from 'zod';
import { instantShape, nameShape } from '../../platform/shapes';
import { personShape } from '../accounts';

export const tokenShape = z
  .object({
    id: z.string(),
    name: z.string(),
    owner: personShape,
    readOnly: z.boolean(),
    createdAt: z.string(),
    expiresAt: z.string().nullable(),
    lastUsedAt: z.string().nullable(),
  })
  .meta({ id: 'ApiToken' });
export type Token = z.infer<typeof tokenShape>;

export const tokenRequestShape = z.object({
  name: nameShape,
  readOnly: z.boolean().default(false),
  expiresAt: instantShape.nullish(),
});
export type TokenRequest = z.infer<typeof tokenRequestShape>;

export const newTokenShape = z.object({ id: z.string(), secret: z.string() }).meta({ id: 'NewApiToken' });
export type NewToken = z.infer<typeof newTokenShape>;

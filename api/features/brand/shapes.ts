import { formatHex, parse } from 'culori';
import { z } from 'zod';
import { msg } from '../../../languages/server';
import { problem } from '../../platform/problems';
import { clearable } from '../../platform/shapes';

export const pictureNameShape = z.enum([
  'logo.png',
  'icon-192.png',
  'icon-512.png',
  'maskable-512.png',
  'apple-touch-180.png',
]);
export type PictureName = z.infer<typeof pictureNameShape>;

export const brandShape = z
  .object({ accent: z.string().nullable(), logoId: z.string().nullable() })
  .meta({ id: 'Brand' });
export type Brand = z.infer<typeof brandShape>;

/** Undefined for what is no colour, or one that lets its background through. */
function toHex(text: string): string | undefined {
  try {
    const colour = parse(text);
    return colour && (colour.alpha ?? 1) === 1 ? formatHex(colour) : undefined;
  } catch {
    // The parser throws on some malformed functions, such as "rgb(".
    return undefined;
  }
}

/** Takes any spelling that CSS does, and hex without its #. */
const colourShape = z
  .string()
  .trim()
  .toLowerCase()
  .overwrite((text) => toHex(text.slice(0, 100)) ?? '')
  .regex(/^#[\da-f]{6}$/, problem(msg('Enter a colour, such as #0f766e.')));

export const brandChangeShape = z.object({ accent: clearable(colourShape) });
export type BrandChange = z.infer<typeof brandChangeShape>;

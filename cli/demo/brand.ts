import sharp from 'sharp';
import { prepareLogo, setLogo, updateBrand } from '../../api/features/brand';
import type { Stage } from './stage';

const ACCENT = '#4f46e5';
const SIDE = 256;
const BOOKS = [
  { left: 48, height: 128, colour: '#ffffff' },
  { left: 106, height: 160, colour: '#ffd166' },
  { left: 164, height: 104, colour: '#ffffff' },
];

/** The sample's logo is three books on a shelf. */
export async function addBrand({ tx }: Stage): Promise<void> {
  const books = BOOKS.map(({ left, height, colour }) => ({
    input: { create: { width: 44, height, channels: 3 as const, background: colour } },
    left,
    top: SIDE - 48 - height,
  }));
  const shelf = sharp({ create: { width: SIDE, height: SIDE, channels: 3, background: ACCENT } });
  const bytes = await shelf.composite(books).png().toBuffer();
  await setLogo(tx, await prepareLogo({ contentType: 'image/png', bytes }));
  await updateBrand(tx, { accent: ACCENT });
}

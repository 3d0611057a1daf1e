import sharp, { type Sharp } from 'sharp';
import { msg } from '../../../languages/server';
import type { PreparedFile } from '../../platform/files/contents';
import { toSmallPng } from '../../platform/files/pictures';
import { badField } from '../../platform/refusals';
import type { PictureName } from './shapes';

export const MAX_LOGO_MEGABYTES = 5;
const SOURCE_PIXELS = 1024;
/** It travels within every mail, so it is only twice the size at which it is shown. */
const LOGO_BOX = { width: 384, height: 96 };
const PLATES = { light: '#ffffff', dark: '#1a1d27' };

export interface Logo {
  ratio: number;
  pictures: Record<PictureName, Buffer>;
}

interface Source {
  png: Buffer;
  /** What lies behind and around it. */
  plate: string | { r: number; g: number; b: number };
  /** The share of each side to leave free. */
  margin: number;
}

export async function prepareLogo({ contentType, bytes }: PreparedFile): Promise<Logo> {
  const png = contentType.startsWith('image/') && (await toSmallPng(bytes, SOURCE_PIXELS));
  if (!png) throw badField('logo', msg('Choose a PNG, JPEG or WebP picture.'));

  const source = await inspect(png);
  const { width, height } = await sharp(source.png).metadata();
  const ratio = Math.min(Math.max(width / height, 1), LOGO_BOX.width / LOGO_BOX.height);
  const logo = onPlate(source, Math.round(LOGO_BOX.height * ratio), LOGO_BOX.height);
  const icon = (side: number, margin = source.margin): Promise<Buffer> =>
    onPlate({ ...source, margin }, side, side)
      .png()
      .toBuffer();
  return {
    ratio,
    pictures: {
      'logo.png': await logo.png({ palette: true, dither: 0 }).toBuffer(),
      'icon-192.png': await icon(192),
      'icon-512.png': await icon(512),
      // A launcher may cut away all but a circle of four fifths of the width.
      'maskable-512.png': await icon(512, 0.22),
      'apple-touch-180.png': await icon(180),
    },
  };
}

/**
 * A logo with a transparent background would vanish in one of the two themes, so it gets a plate that it stands out
 * from. One with a background of its own is continued in the colour of its corner.
 */
async function inspect(png: Buffer): Promise<Source> {
  const pixels = await sharp(png).toColourspace('srgb').ensureAlpha().raw().toBuffer();
  if (pixels.readUInt8(3) === 255) {
    return {
      png,
      plate: { r: pixels.readUInt8(0), g: pixels.readUInt8(1), b: pixels.readUInt8(2) },
      margin: 0,
    };
  }

  let [ink, paleInk] = [0, 0];
  for (let at = 0; at < pixels.length; at += 4) {
    const alpha = pixels.readUInt8(at + 3);
    const brightness =
      0.3 * pixels.readUInt8(at) + 0.6 * pixels.readUInt8(at + 1) + 0.1 * pixels.readUInt8(at + 2);
    ink += alpha;
    if (brightness > 200) paleInk += alpha;
  }
  if (ink === 0) throw badField('logo', msg('This picture is empty.'));
  const trimmed = await sharp(png)
    .trim({ background: '#00000000' })
    .toBuffer()
    .catch(() => png);
  return { png: trimmed, plate: paleInk > ink / 2 ? PLATES.dark : PLATES.light, margin: 0.1 };
}

function onPlate({ png, plate: background, margin }: Source, width: number, height: number): Sharp {
  const edge = Math.round(height * margin);
  return sharp(png)
    .toColourspace('srgb')
    .flatten({ background })
    .resize(width - 2 * edge, height - 2 * edge, { fit: 'contain', background })
    .extend({ top: edge, bottom: edge, left: edge, right: edge, background });
}

import pLimit from 'p-limit';
import sharp, { type Sharp } from 'sharp';
import { msg } from '../../../languages/server';
import { badInput } from '../refusals';

export interface Picture {
  contentType: string;
  bytes: Buffer;
}

/** A 64-megapixel photo fits. All the frames of an animation count together. */
const MAX_MEGAPIXELS = 65;
const MAX_SECONDS = 20;
const QUALITY = 90;

/** Recognised by their first bytes, in hex, never by what the uploader claims. SVG is left out: it can hold scripts. */
const FORMATS: { contentType: string; signature: RegExp; encode?: (picture: Sharp) => Sharp }[] = [
  { contentType: 'image/jpeg', signature: /^ffd8ff/, encode: (one) => one.jpeg({ quality: QUALITY }) },
  { contentType: 'image/png', signature: /^89504e470d0a1a0a/, encode: (one) => one.png() },
  {
    contentType: 'image/webp',
    signature: /^52494646.{8}57454250/,
    encode: (one) => one.webp({ quality: QUALITY, effort: 2 }),
  },
  // No camera writes a GIF, so it holds no location and is kept as it is.
  { contentType: 'image/gif', signature: /^474946383[79]61/ },
];

/** How these formats label the EXIF, XMP, IPTC and text in which cameras and editors record a location. */
const METADATA_LABELS = ['Exif\0', 'EXIF', 'ns.adobe.com', 'Photoshop 3.0', 'eXIf', 'tEXt', 'iTXt', 'zTXt'];

// Uploads are untrusted, so they must never reach the decoders of other formats.
sharp.block({ operation: ['VipsForeignLoad'] });
sharp.unblock({ operation: ['Jpeg', 'Png', 'Webp'].map((format) => `VipsForeignLoad${format}Buffer`) });
// No picture is decoded twice, so a cache would only hold memory.
sharp.cache(false);

/** A large picture takes a core and hundreds of megabytes to decode. */
const oneAtATime = pLimit(1);

/**
 * The picture in a file, or undefined where the file is not one. A photo of homework must not tell where a child
 * lives, so it is turned upright and encoded again without its metadata.
 */
export async function cleanPicture(file: Buffer, maxBytes: number): Promise<Picture | undefined> {
  const start = file.toString('hex', 0, 12);
  const format = FORMATS.find(({ signature }) => signature.test(start));
  if (!format) return undefined;

  const { contentType, encode } = format;
  if (!encode) return { contentType, bytes: file };
  try {
    return { contentType, bytes: await oneAtATime(() => encodeWithin(maxBytes, file, encode)) };
  } catch (error) {
    if (/pixel limit|timeout/.test(String(error))) {
      throw badInput(
        msg('This picture is too large. It may have up to {limit} megapixels.', { limit: MAX_MEGAPIXELS }),
      );
    }
    // A browser can often draw part of a damaged picture, so one is refused only if it may hold a location.
    if (METADATA_LABELS.some((label) => file.includes(label))) {
      throw badInput(msg('This picture is damaged. Take it or save it again.'));
    }
    return { contentType, bytes: file };
  }
}

/** Encoding can make a picture larger than its upload. It is then scaled down until it fits. */
async function encodeWithin(
  maxBytes: number,
  file: Buffer,
  encode: (picture: Sharp) => Sharp,
  width?: number,
): Promise<Buffer> {
  const picture = sharp(file, {
    animated: true,
    autoOrient: true,
    // Some phones write JPEGs that draw well, but that the decoder warns about.
    failOn: 'truncated',
    limitInputPixels: MAX_MEGAPIXELS * 1_000_000,
  });
  const { data, info } = await encode(picture.resize({ width }))
    .timeout({ seconds: MAX_SECONDS })
    .toBuffer({ resolveWithObject: true });
  if (data.length <= maxBytes) return data;
  const scale = 0.9 * Math.sqrt(maxBytes / data.length);
  return encodeWithin(maxBytes, file, encode, Math.floor(info.width * scale));
}

/** A picture that `cleanPicture` has passed, as a PNG no larger than a square of this side. Undefined where it cannot be read. */
export function toSmallPng(file: Buffer, side: number): Promise<Buffer | undefined> {
  const fitted = sharp(file).resize({ width: side, height: side, fit: 'inside', withoutEnlargement: true });
  return oneAtATime(() => fitted.png().toBuffer()).catch(() => undefined);
}

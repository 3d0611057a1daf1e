import { badInput } from '../../refusals';
import { cleanJpeg } from './jpeg';
import { DamagedPicture } from './parts';
import { cleanPng } from './png';
import { cleanWebp } from './webp';

export interface Picture {
  contentType: string;
  bytes: Buffer;
}

/** Told by their first bytes, in hex, never by what the uploader claims. SVG is left out because it can hold scripts. */
const FORMATS = [
  { contentType: 'image/jpeg', signature: /^ffd8ff/, clean: cleanJpeg },
  { contentType: 'image/png', signature: /^89504e470d0a1a0a/, clean: cleanPng },
  { contentType: 'image/webp', signature: /^52494646.{8}57454250/, clean: cleanWebp },
  // No camera writes a GIF.
  { contentType: 'image/gif', signature: /^474946383[79]61/, clean: (bytes: Buffer) => bytes },
];

/** How the three formats label the EXIF, XMP, IPTC and text in which cameras and editors record a place. */
const METADATA_LABELS = ['Exif\0', 'EXIF', 'ns.adobe.com', 'Photoshop 3.0', 'eXIf', 'tEXt', 'iTXt', 'zTXt'];

/**
 * The picture in a file, or undefined where the file is none. A photo of homework must not tell where a child lives,
 * so only what is needed to draw it is kept: its pixels, which are not encoded again, its colours and which way is up.
 */
export function readPicture(file: Buffer): Picture | undefined {
  const start = file.toString('hex', 0, 12);
  const format = FORMATS.find(({ signature }) => signature.test(start));
  if (!format) return undefined;

  const { contentType, clean } = format;
  try {
    return { contentType, bytes: clean(file) };
  } catch (error) {
    if (!(error instanceof DamagedPicture)) throw error;
    assertHasNoMetadata(file);
    return { contentType, bytes: file };
  }
}

/** A browser can often draw some of a damaged picture, so one is turned away only if it needed cleaning. */
function assertHasNoMetadata(file: Buffer): void {
  if (METADATA_LABELS.some((label) => file.includes(label))) {
    throw badInput('This picture is damaged. Take it or save it again.');
  }
}

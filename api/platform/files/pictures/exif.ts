import { startsWith } from './parts';

/** JPEG always puts it before the EXIF data, and some writers of the other formats do. */
export const EXIF_PREFIX = 'Exif\0\0';

const ORIENTATION_TAG = 0x0112;
const ENTRY_BYTES = 12;

/** A big-endian TIFF header and one directory, whose one entry is the orientation. */
const TEMPLATE = '4d4d002a00000008' + '0001' + '011200030000000100000000' + '00000000';
const TEMPLATE_VALUE_AT = 18;

/** EXIF data that says only which way is up, or undefined where the picture is upright as it is stored. */
export function orientationOnly(exif: Buffer): Buffer | undefined {
  const orientation = orientationIn(startsWith(exif, EXIF_PREFIX) ? exif.subarray(EXIF_PREFIX.length) : exif);
  if (!orientation || orientation < 2 || orientation > 8) return undefined;

  const reduced = Buffer.from(TEMPLATE, 'hex');
  reduced.writeUInt16BE(orientation, TEMPLATE_VALUE_AT);
  return reduced;
}

function orientationIn(tiff: Buffer): number | undefined {
  const view = new DataView(tiff.buffer, tiff.byteOffset, tiff.length);
  const littleEndian = startsWith(tiff, 'II');
  if (tiff.length < 8) return undefined;

  const directory = view.getUint32(4, littleEndian);
  if (directory + 2 > tiff.length) return undefined;

  const entries = directory + 2;
  const end = Math.min(entries + view.getUint16(directory, littleEndian) * ENTRY_BYTES, tiff.length);
  for (let entry = entries; entry + ENTRY_BYTES <= end; entry += ENTRY_BYTES) {
    if (view.getUint16(entry, littleEndian) === ORIENTATION_TAG) {
      return view.getUint16(entry + 8, littleEndian);
    }
  }
  return undefined;
}

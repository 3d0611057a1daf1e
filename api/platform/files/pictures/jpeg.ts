import { EXIF_PREFIX, orientationOnly } from './exif';
import { DamagedPicture, listParts, startsWith, stretchOf } from './parts';

const MARKER = {
  firstRestart: 0xd0,
  start: 0xd8,
  end: 0xd9,
  scan: 0xda,
  jfif: 0xe0,
  exif: 0xe1,
  colourProfile: 0xe2,
  adobe: 0xee,
};

/** Up to the size of a thumbnail, which may show what was cropped away. */
const JFIF_BYTES = 12;

interface Segment {
  marker: number;
  data: Buffer;
  /** The compressed pixels that follow the header of a scan. */
  pixels?: Buffer;
}

/** Stops at the picture's end: phones append further pictures and a video there, with places of their own. */
export function cleanJpeg(file: Buffer): Buffer {
  const segments = listParts(segmentsOf(file));
  if (!segments.some(({ marker }) => marker === MARKER.scan)) throw new DamagedPicture();

  const kept = segments.flatMap((segment) => clean(segment) ?? []);
  return Buffer.concat([
    Buffer.of(0xff, MARKER.start),
    ...kept.flatMap(bytesOf),
    Buffer.of(0xff, MARKER.end),
  ]);
}

function clean(segment: Segment): Segment | undefined {
  const { marker, data } = segment;
  // From here up, markers belong to applications and comments. Those below describe the picture itself.
  if (marker < MARKER.jfif) return segment;
  if (marker === MARKER.colourProfile && startsWith(data, 'ICC_PROFILE\0')) return segment;
  if (marker === MARKER.adobe && startsWith(data, 'Adobe')) return segment;

  if (marker === MARKER.jfif && startsWith(data, 'JFIF\0')) {
    return { marker, data: Buffer.concat([data.subarray(0, JFIF_BYTES), Buffer.of(0, 0)]) };
  }
  const exif = marker === MARKER.exif && startsWith(data, EXIF_PREFIX) ? orientationOnly(data) : undefined;
  return exif && { marker, data: Buffer.concat([Buffer.from(EXIF_PREFIX), exif]) };
}

function* segmentsOf(file: Buffer): Generator<Segment> {
  let at = nextMarker(file, 2);
  while (at < file.length && file[at + 1] !== MARKER.end) {
    const header = stretchOf(file, at, 4);
    const marker = header.readUInt8(1);
    const length = header.readUInt16BE(2);
    if (length < 2) throw new DamagedPicture();

    const data = stretchOf(file, at + 4, length - 2);
    const dataEnd = at + 2 + length;
    at = nextMarker(file, dataEnd);
    yield { marker, data, pixels: marker === MARKER.scan ? file.subarray(dataEnd, at) : undefined };
  }
}

/** Passes over padding, escaped bytes and restart markers. Answers the file's length where there is no other. */
function nextMarker(file: Buffer, from: number): number {
  for (let at = from; at < file.length - 1; at++) {
    if (file[at] !== 0xff) continue;
    const code = file[at + 1] ?? 0;
    const isRestart = code >= MARKER.firstRestart && code < MARKER.start;
    if (code !== 0 && code !== 0xff && !isRestart) return at;
  }
  return file.length;
}

function bytesOf({ marker, data, pixels }: Segment): Buffer[] {
  const header = Buffer.of(0xff, marker, 0, 0);
  header.writeUInt16BE(data.length + 2, 2);
  return pixels ? [header, data, pixels] : [header, data];
}

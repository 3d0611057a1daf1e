import { orientationOnly } from './exif';
import { DamagedPicture, listParts, stretchOf } from './parts';

/** A chunk's type and length. The whole file is one chunk, whose data is "WEBP" and then the others. */
const HEADER_BYTES = 8;
const FORM = 'WEBP';

const FRAMES = ['VP8 ', 'VP8L', 'ANMF'];
const KEPT = new Set([...FRAMES, 'VP8X', 'ALPH', 'ANIM', 'ICCP']);

/** Bits of the VP8X chunk's first byte, which announce other chunks. */
const HAS_EXIF = 0x08;
const HAS_XMP = 0x04;

interface Chunk {
  type: string;
  data: Buffer;
}

export function cleanWebp(file: Buffer): Buffer {
  const chunks = listParts(chunksOf(chunkAt(file, 0).data));
  if (!chunks.some(({ type }) => FRAMES.includes(type))) throw new DamagedPicture();

  const kept = chunks.flatMap((chunk) => clean(chunk) ?? []);
  const hasExif = kept.some(({ type }) => type === 'EXIF');
  const parts = kept.map((chunk) => bytesOf(chunk.type === 'VP8X' ? announcing(chunk, hasExif) : chunk));
  return bytesOf({ type: 'RIFF', data: Buffer.concat([Buffer.from(FORM), ...parts]) });
}

function clean(chunk: Chunk): Chunk | undefined {
  if (KEPT.has(chunk.type)) return chunk;
  const exif = chunk.type === 'EXIF' ? orientationOnly(chunk.data) : undefined;
  return exif && { type: 'EXIF', data: exif };
}

function announcing({ type, data }: Chunk, hasExif: boolean): Chunk {
  const others = stretchOf(data, 0, 1).readUInt8() & ~(HAS_EXIF | HAS_XMP);
  return { type, data: Buffer.concat([Buffer.of(hasExif ? others | HAS_EXIF : others), data.subarray(1)]) };
}

function* chunksOf(form: Buffer): Generator<Chunk> {
  let at = FORM.length;
  while (at < form.length) {
    const chunk = chunkAt(form, at);
    at += HEADER_BYTES + chunk.data.length + paddingOf(chunk);
    yield chunk;
  }
}

function chunkAt(bytes: Buffer, at: number): Chunk {
  const header = stretchOf(bytes, at, HEADER_BYTES);
  return {
    type: header.toString('latin1', 0, 4),
    data: stretchOf(bytes, at + HEADER_BYTES, header.readUInt32LE(4)),
  };
}

function bytesOf(chunk: Chunk): Buffer {
  const header = Buffer.alloc(HEADER_BYTES);
  header.write(chunk.type, 'latin1');
  header.writeUInt32LE(chunk.data.length, 4);
  return Buffer.concat([header, chunk.data, Buffer.alloc(paddingOf(chunk))]);
}

/** Every chunk starts at an even offset. */
function paddingOf({ data }: Chunk): number {
  return data.length % 2;
}

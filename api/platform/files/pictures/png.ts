import { crc32 } from 'node:zlib';
import { orientationOnly } from './exif';
import { listParts, stretchOf } from './parts';

const SIGNATURE_BYTES = 8;

/** A chunk's length and type before its data, and its checksum after. */
const FRAME_BYTES = 12;

const PIXELS = ['IHDR', 'PLTE', 'tRNS', 'IDAT', 'IEND'];
const APPEARANCE = ['gAMA', 'cHRM', 'sRGB', 'iCCP', 'sBIT', 'cICP', 'mDCV', 'cLLI', 'bKGD', 'pHYs'];
const ANIMATION = ['acTL', 'fcTL', 'fdAT'];
const KEPT = new Set([...PIXELS, ...APPEARANCE, ...ANIMATION]);

export function cleanPng(file: Buffer): Buffer {
  const kept = listParts(chunksOf(file)).flatMap((chunk) => clean(chunk) ?? []);
  return Buffer.concat([file.subarray(0, SIGNATURE_BYTES), ...kept]);
}

function clean(chunk: Buffer): Buffer | undefined {
  if (KEPT.has(typeOf(chunk))) return chunk;
  const exif = typeOf(chunk) === 'eXIf' ? orientationOnly(chunk.subarray(8, -4)) : undefined;
  return exif && newChunk('eXIf', exif);
}

function* chunksOf(file: Buffer): Generator<Buffer> {
  let at = SIGNATURE_BYTES;
  let chunk: Buffer;
  do {
    chunk = stretchOf(file, at, stretchOf(file, at, 4).readUInt32BE() + FRAME_BYTES);
    at += chunk.length;
    yield chunk;
  } while (typeOf(chunk) !== 'IEND');
}

function typeOf(chunk: Buffer): string {
  return chunk.toString('latin1', 4, 8);
}

function newChunk(type: string, data: Buffer): Buffer {
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  chunk.writeUInt32BE(data.length);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}

/** Far more than a real picture has. It bounds the work that a file of empty parts can cause. */
const MAX_PARTS = 50_000;

/** The file begins as a picture does, but cannot be taken apart. */
export class DamagedPicture extends Error {}

export function listParts<Part>(parts: Iterable<Part>): Part[] {
  const listed: Part[] = [];
  for (const part of parts) {
    if (listed.push(part) > MAX_PARTS) throw new DamagedPicture();
  }
  return listed;
}

/** A stretch that a length in the file promises, which the file must then hold. */
export function stretchOf(file: Buffer, start: number, length: number): Buffer {
  if (start + length > file.length) throw new DamagedPicture();
  return file.subarray(start, start + length);
}

export function startsWith(bytes: Buffer, text: string): boolean {
  return bytes.toString('latin1', 0, text.length) === text;
}

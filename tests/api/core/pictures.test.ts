import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { beforeAll, describe, expect, test } from 'vitest';
import { cleanPicture } from '../../../api/platform/files/pictures';
import { openDirect, send, uploadFile } from '../../support/chat';
import { ok } from '../../support/client';
import { PNG } from '../../support/people';
import { pixelsOf } from '../../support/pictures';
import { useSchool, type Member } from '../../support/school';

/**
 * Pillow saved the same sample pixels twice, turned on their side: `located` with a place in its EXIF, XMP and
 * comments, and `bare` with the orientation alone.
 */
function fixture(name: string) {
  return readFileSync(new URL(`../../fixtures/pictures/${name}`, import.meta.url));
}

const school = useSchool();
let teacher: Member;
let thread: { id: string };

beforeAll(async () => {
  teacher = await school.add('TEACHER');
  thread = await openDirect(teacher, school.root);
});

async function sentInChat(file: Buffer): Promise<Buffer> {
  const { id, url, size } = await ok(uploadFile(teacher, thread, 'homework', file));
  await send(teacher, thread, '', { attachmentId: id });
  const received = await ok(school.root.download(url));
  expect(received).toHaveLength(size);
  return received;
}

function setAvatar(file: Buffer) {
  return teacher.put(`/api/users/${teacher.id}/avatar`, file);
}

/** The average difference between two pictures' values, which run from 0 to 255. */
async function difference(one: Buffer, other: Buffer): Promise<number> {
  const [ones, others] = [await pixelsOf(one), await pixelsOf(other)];
  expect(ones).toHaveLength(others.length);
  return ones.reduce((sum, value, index) => sum + Math.abs(value - others[index]!), 0) / ones.length;
}

async function expectCleanCopy(received: Buffer, bare: Buffer) {
  const { exif, xmp, iptc, comments, orientation, format, width, height } = await sharp(received).metadata();
  const original = await sharp(bare).metadata();
  expect([exif, xmp, iptc, comments, orientation].filter(Boolean)).toEqual([]);
  expect(received.includes('Sample street')).toBe(false);
  expect([format, width, height]).toEqual([original.format, original.height, original.width]);
  expect(await difference(received, bare)).toBeLessThan(format === 'png' ? 0.01 : 8);
}

describe.each(['jpg', 'png', 'webp'])('a .%s photo', (format) => {
  const located = fixture(`located.${format}`);
  const bare = fixture(`bare.${format}`);

  test('stands upright, and keeps what it shows and nothing else, in chat and as an avatar', async () => {
    expect(located.includes('Sample street')).toBe(true);

    await expectCleanCopy(await sentInChat(located), bare);
    await expectCleanCopy(await ok(teacher.download((await ok(setAvatar(located))).avatar)), bare);
  });

  test('loses what a phone appended to it', async () => {
    await expectCleanCopy(await sentInChat(Buffer.concat([located, located])), bare);
  });

  test('is refused where it breaks off among its metadata', async () => {
    const damaged = located.subarray(0, located.indexOf('Sample street') + 15);

    for (const answer of [await uploadFile(teacher, thread, 'homework', damaged), await setAvatar(damaged)]) {
      expect([answer.status, answer.body.message]).toEqual([400, expect.stringContaining('damaged')]);
    }
  });
});

test('a photo whose EXIF cannot be read is sent without it', async () => {
  const photo = fixture('located.jpg');
  const directoryOffsetAt = photo.indexOf('Exif') + 10;
  photo.writeUInt32LE(0xffff_fff0, directoryOffsetAt);

  const received = await sentInChat(photo);
  expect((await sharp(received).metadata()).format).toBe('jpeg');
  expect(received.toString('latin1')).not.toMatch(/Exif|Sample/);
});

test.each([
  ['that breaks off', PNG.subarray(0, -25)],
  ['of padding', Buffer.concat([PNG.subarray(0, 8), Buffer.alloc(4096, 7)])],
])('a picture %s, with no metadata in it, is sent as it is', async (_kind, file) => {
  expect(await sentInChat(file)).toEqual(file);
});

test('a photo padded with endless empty comments loses them', async () => {
  const comments = Buffer.alloc(1024 * 1024, 'fffe0002', 'hex');
  const photo = Buffer.concat([Buffer.from('ffd8', 'hex'), comments, fixture('located.jpg').subarray(2)]);

  expect((await sentInChat(photo)).length).toBeLessThan(5000);
});

test('an animation keeps its frames and their timing, and loses its metadata', async () => {
  const frames = Buffer.concat([0, 120, 240].map((grey) => Buffer.alloc(8 * 8 * 3, grey)));
  const animation = await sharp(frames, { raw: { width: 8, height: 24, channels: 3, pageHeight: 8 } })
    .withExif({ IFD0: { ImageDescription: 'Sample street' } })
    .webp({ delay: [100, 200, 300], loop: 2 })
    .toBuffer();
  expect(animation.includes('Sample street')).toBe(true);

  const received = await sentInChat(animation);
  expect(await sharp(received).metadata()).toMatchObject({ pages: 3, delay: [100, 200, 300], loop: 2 });
  expect(received.includes('Sample street')).toBe(false);
});

test('a small file that claims too many pixels is refused, naming the limit', async () => {
  const photo = await sharp(fixture('bare.jpg')).jpeg().toBuffer();
  const heightAt = photo.indexOf('ffc0', 0, 'hex') + 5;
  photo.writeUInt16BE(9000, heightAt);
  photo.writeUInt16BE(9000, heightAt + 2);

  const { status, body } = await uploadFile(teacher, thread, 'poster.jpg', photo);
  expect([status, body.message]).toEqual([400, expect.stringContaining('65 megapixels')]);
});

test('a photo that would grow past the size limit is scaled down to fit', async () => {
  const noise = createHash('shake256', { outputLength: 400 * 300 * 3 }).digest();
  const photo = await sharp(noise, { raw: { width: 400, height: 300, channels: 3 } })
    .jpeg({ quality: 10 })
    .toBuffer();

  const { bytes } = (await cleanPicture(photo, photo.length))!;
  const { width, height } = await sharp(bytes).metadata();
  expect(bytes.length).toBeLessThanOrEqual(photo.length);
  expect(width / height).toBeCloseTo(4 / 3, 1);
});

import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { openDirect, send, uploadFile } from '../../support/chat';
import { ok } from '../../support/client';
import { PNG } from '../../support/people';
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

describe.each(['jpg', 'png', 'webp'])('a .%s photo', (format) => {
  const located = fixture(`located.${format}`);
  const bare = fixture(`bare.${format}`);

  test('keeps its pixels and orientation and nothing else, in chat and as an avatar', async () => {
    expect(located.includes('Sample street')).toBe(true);

    expect(await sentInChat(located)).toEqual(bare);
    expect(await ok(teacher.get((await ok(setAvatar(located))).avatar))).toEqual(bare);
  });

  test('loses what a phone appended to it', async () => {
    expect(await sentInChat(Buffer.concat([located, located]))).toEqual(bare);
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

  const received = (await sentInChat(photo)).toString('latin1');
  expect(received).toContain('JFIF');
  expect(received).not.toMatch(/Exif|Sample/);
});

test.each([
  ['that breaks off', PNG.subarray(0, -5)],
  ['of padding', Buffer.concat([PNG.subarray(0, 8), Buffer.alloc(4096, 7)])],
])('a picture %s, with no metadata in it, is sent as it is', async (_kind, file) => {
  expect(await sentInChat(file)).toEqual(file);
});

test('a photo of endless empty parts is refused', async () => {
  const comments = Buffer.alloc(1024 * 1024, 'fffe0002', 'hex');
  const photo = Buffer.concat([Buffer.from('ffd8', 'hex'), comments, fixture('located.jpg').subarray(2)]);

  expect((await setAvatar(photo)).status).toBe(400);
});

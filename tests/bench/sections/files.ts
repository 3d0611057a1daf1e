import { randomBytes, randomUUID } from 'node:crypto';
import { finished } from 'node:stream/promises';
import sharp from 'sharp';
import { request } from 'undici';
import { cookieOf, idOf, seedChat } from '../../support/bulk-school';
import { send } from '../../support/chat';
import { Client, ok } from '../../support/client';
import { timeBesideChat } from '../harness/chat-probe';
import { ENGINES, seeded, startServe } from '../harness/classwire';
import { printTable } from '../harness/measure';
import { ServerProcess } from '../harness/server-process';

const AT_ONCE = process.argv.includes('--tiny') ? 2 : 20;
const TEN_MEGABYTES = 10 * 1024 * 1024;
const hall = { id: idOf('hall') };

/** 12 megapixels of noise, which is as slow to clean as a photo gets. */
function samplePhoto() {
  const raw = { width: 4000, height: 3000, channels: 1 } as const;
  return sharp(randomBytes(raw.width * raw.height), { raw })
    .jpeg({ quality: 85 })
    .toBuffer();
}

// Not through `fetch`, whose copying of each body would delay the messages that this process is timing.
async function transfer({ url, headers }: Client, path: string, file?: Buffer) {
  const answer = await request(url + path, { method: file ? 'POST' : 'GET', headers, body: file });
  if (answer.statusCode !== 200) throw new Error(await answer.body.text());
  return answer.body;
}

async function upload(client: Client, name: string, file: Buffer) {
  const body = await transfer(
    client,
    `/api/services/chat/attachments?threadId=${hall.id}&name=${name}`,
    file,
  );
  return (await body.json()) as { id: string; url: string };
}

async function download(client: Client, path: string) {
  await finished((await transfer(client, path)).resume());
}

function several<Result>(work: (index: number) => Promise<Result>) {
  return Promise.all(Array.from({ length: AT_ONCE }, (_, index) => work(index)));
}

/** How long the largest files keep someone else's message waiting. */
export async function files() {
  const [document, photo] = [randomBytes(TEN_MEGABYTES), await samplePhoto()];
  for (const engine of ENGINES) {
    const { url } = await startServe(
      await seeded(engine, (db) => seedChat(db, { people: 3, hall: 3, room: 3 })),
    );
    const member = (index: number) => new Client(url, { cookie: cookieOf(idOf('teacher', index)) });
    const [teacher, sender, reader] = [member(0), member(1), member(2)];
    const rows: Record<string, string | number>[] = [];

    async function measure<Result>(label: string, work: Promise<Result>) {
      rows.push({ Work: label, ...(await timeBesideChat(url, hall.id, () => work)) });
      return work;
    }

    await send(teacher, hall, 'A first message warms the server up');
    const uploads = several(() => upload(sender, 'sample.pdf', document));
    const stored = (await measure(`${AT_ONCE} uploads of 10 MB`, uploads)).slice(0, 10);
    const message = { id: randomUUID(), threadId: hall.id, attachmentIds: stored.map(({ id }) => id) };
    await ok(sender.post('/api/services/chat/message', message));

    const downloads = several((index) => download(reader, stored[index % stored.length]!.url));
    await measure(`${AT_ONCE} downloads of 10 MB`, downloads);
    await measure(
      `Deleting a message with ${stored.length} of them`,
      ok(sender.delete(`/api/services/chat/message/${message.id}`)),
    );
    await measure(
      `${AT_ONCE} uploads of a 12-megapixel photo`,
      several(() => upload(reader, 'sample.jpg', photo)),
    );
    printTable(`Files at once, on ${engine}`, rows);
    await ServerProcess.stopAll();
  }
}

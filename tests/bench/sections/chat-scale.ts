import { randomUUID } from 'node:crypto';
import { print, type DocumentNode } from 'graphql';
import { MessagePageDocument } from '../../../web/features/chat/conversation/conversation.generated';
import { MessageSendDocument } from '../../../web/features/chat/sending/sending.generated';
import {
  ChatThreadsDocument,
  MessageSearchDocument,
} from '../../../web/features/chat/threads/threads.generated';
import { cookieOf, idOf, seedSchool } from '../../support/bulk-school';
import { ENGINES, seeded, startServe, type Engine } from '../harness/classwire';
import { fetchJson, interleave, printTable } from '../harness/measure';
import { ServerProcess } from '../harness/server-process';
import { SIZES } from '../harness/sizes';

const THREADS = 100;
const [FEW, MANY] = SIZES.chatMessages as [number, number];
const ROUNDS = SIZES.chatRequests;

/** The app's own operations, asked by an admin who is in every thread. */
const OPERATIONS: Record<string, (round: number, lastSeq: number) => [DocumentNode, object]> = {
  'List 50 threads': () => [ChatThreadsDocument, {}],
  'Open a thread': (round, lastSeq) => [
    MessagePageDocument,
    { id: group(round), last: 50, beforeSeq: lastSeq + 1 },
  ],
  'Page to its start': (round) => [MessagePageDocument, { id: group(round), last: 50, beforeSeq: 51 }],
  'Send a message': (round) => [
    MessageSendDocument,
    { id: randomUUID(), threadId: group(round), text: 'A sample needle' },
  ],
  'Search for a rare word': () => [MessageSearchDocument, { search: 'needle', first: 20 }],
};

function group(round: number) {
  return idOf('group', round % THREADS);
}

async function schoolWith(engine: Engine, messages: number) {
  const lastSeq = messages / THREADS;
  const size = { teachers: 40, batches: THREADS, studentsPerBatch: 6, classesPerBatch: 1, pastWeeks: 0 };
  const storage = await seeded(engine, (db) => seedSchool(db, { ...size, messagesPerBatch: lastSeq }));
  return { storage, lastSeq, round: 0 };
}

/** Whether chat slows down as its history grows. */
export async function chatScale() {
  for (const engine of ENGINES) {
    const stored = [await schoolWith(engine, FEW), await schoolWith(engine, MANY)];
    const schools = await Promise.all(
      stored.map(async (school) => ({ ...school, server: await startServe(school.storage) })),
    );

    const rows: Record<string, string | number>[] = [];
    for (const [name, operation] of Object.entries(OPERATIONS)) {
      const [few, many] = await interleave(schools, ROUNDS, async (school) => {
        const [document, variables] = operation(school.round++, school.lastSeq);
        const body = { query: print(document), variables };
        const startedAt = performance.now();
        await fetchJson(`${school.server.url}/graphql`, cookieOf(idOf('admin')), body);
        return { ms: performance.now() - startedAt };
      });
      rows.push({
        Operation: name,
        [`${FEW.toLocaleString('en')} messages, ms`]: few!.ms,
        [`${MANY.toLocaleString('en')} messages, ms`]: many!.ms,
        Ratio: many!.ms / few!.ms,
      });
    }
    printTable(`Chat in ${THREADS} threads, median of ${ROUNDS} requests, on ${engine}`, rows);
    await ServerProcess.stopAll();
  }
}

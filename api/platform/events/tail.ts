import { setTimeout as sleep } from 'node:timers/promises';
import type { Selectable } from 'kysely';
import type { Db } from '../db/database';
import type { Tables } from '../db/tables';
import { SECOND } from '../time';
import { cursorAt, readHead, resumablePosition, type LogHead } from './cursor';
import type { TailLine } from './protocol';
import type { Signal } from './signals';
import type { Wakeups } from './wakeups';

const EVENTS_PER_READ = 500;
/** After passing events on, a reader lets the next ones gather for this long. A lone event never waits. */
const GATHER_MS = 5;
const POLL_MS = SECOND;
const HEARTBEAT_MS = 5 * SECOND;
const MAX_KNOWN_AUDIENCES = 5000;

type EventRow = Omit<Selectable<Tables['events']>, 'subjectId'>;

/** The log from `after` on, in batches, until the wakeups close. A failed read ends it, and the gateway resumes. */
export async function* tailLog(db: Db, wakeups: Wakeups, after?: string): AsyncGenerator<TailLine[]> {
  const head = await readHead(db);
  const resumed = after === undefined ? head.position : resumablePosition(head, after);
  let position = resumed ?? head.position;
  if (resumed === undefined) yield [{ kind: 'gap', ...cursorAt(head, position) }];

  const knownAudiences = new Set<string>();
  let heartbeatDueAt = 0;
  while (!wakeups.closed) {
    const signals = wakeups.take();
    const events = await readEvents(db, position);
    const lines = [...events.map((event) => eventLine(head, event)), ...signals.map(signalLine)];

    // Positions have no holes, so one here means that pruning overtook this reader.
    if (events[0] && events[0].position !== position + 1) {
      lines.unshift({ kind: 'gap', ...cursorAt(head, events[0].position - 1) });
    }
    position = events.at(-1)?.position ?? position;

    const caughtUp = events.length < EVENTS_PER_READ;
    if (caughtUp && performance.now() >= heartbeatDueAt) {
      lines.push({ kind: 'head', ...cursorAt(head, position) });
      heartbeatDueAt = performance.now() + HEARTBEAT_MS;
    }
    if (lines.length > 0) yield [...(await defineAudiences(db, knownAudiences, lines)), ...lines];
    if (!caughtUp) continue;
    if (events.length > 0) await sleep(GATHER_MS);
    await wakeups.wait(POLL_MS);
  }
}

function readEvents(db: Db, after: number): Promise<EventRow[]> {
  return db
    .selectFrom('events')
    .select(['position', 'stream', 'type', 'payload', 'userIds', 'audienceId', 'createdAt'])
    .where('position', '>', after)
    .orderBy('position')
    .limit(EVENTS_PER_READ)
    .execute();
}

function eventLine(
  head: LogHead,
  { position, stream, type, payload, userIds, audienceId, createdAt }: EventRow,
): TailLine {
  const logPosition = cursorAt(head, position);
  if (stream === 'access') {
    const credentialIds = payload.credentialIds as string[];
    return { kind: 'revocation', userIds: userIds ?? [], credentialIds, ...logPosition };
  }
  return {
    kind: 'event',
    stream,
    type,
    payload,
    createdAt,
    audience: audienceId ?? userIds ?? [],
    ...logPosition,
  };
}

function signalLine({ type, payload, audience }: Signal): TailLine {
  return {
    kind: 'signal',
    type,
    payload: { ...payload },
    audience: 'sharedId' in audience ? audience.sharedId : [...audience],
  };
}

/** The lines that tell the gateway of the shared audiences that it is about to meet for the first time. */
async function defineAudiences(db: Db, known: Set<string>, lines: TailLine[]): Promise<TailLine[]> {
  const forget = known.size >= MAX_KNOWN_AUDIENCES;
  if (forget) known.clear();

  const unknown: string[] = [];
  for (const line of lines) {
    if ('audience' in line && typeof line.audience === 'string' && !known.has(line.audience)) {
      known.add(line.audience);
      unknown.push(line.audience);
    }
  }
  const definitions: TailLine[] = forget ? [{ kind: 'forgetAudiences' }] : [];
  if (unknown.length === 0) return definitions;

  const audiences = await db
    .selectFrom('audiences')
    .select(['id', 'userIds'])
    .where('id', 'in', unknown)
    .execute();
  return [...definitions, ...audiences.map((audience) => ({ kind: 'audience' as const, ...audience }))];
}

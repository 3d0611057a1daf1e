import type { Request, Response } from 'express';
import pLimit, { type LimitFunction } from 'p-limit';
import { joined, msg, type Message } from '../../../languages/server';
import type { Database } from '../db/database';
import { Refusal, badInput } from '../refusals';
import type { Route } from './route';

const MEGABYTE = 1024 * 1024;
const MAX_OPEN_REQUESTS = 1000;
const MAX_HELD_MEGABYTES = 256;
const LARGEST_BODY_BYTES = 10 * MEGABYTE;

/**
 * How many of one person's requests run at once. On a server they stay below the pool's connections. The embedded
 * engine has only one, so each statement sent ahead would be one more for everyone else to wait for.
 */
const AT_ONCE = { server: { reads: 4, writes: 4 }, embedded: { reads: 1, writes: 2 } };

interface Workload {
  /** Requests that are being received, are queued or running, or whose answers are being sent. */
  open: Set<Response>;
  /** Queued apart, so that a person's own slow report does not hold up their messages. */
  reads: LimitFunction;
  writes: LimitFunction;
}

/** Runs a request's work once fewer than the limit of its caller's requests are running. */
export type Queue = (work: () => unknown) => unknown;

/** Bounds what each person has in flight in this process, over all their logins and tokens. */
export class Workloads {
  private readonly byPerson = new Map<string, Workload>();

  constructor(private readonly engine: Database['engine']) {}

  /** Call it before the request's body is read. It refuses a person who has too much in flight already. */
  admit(personId: string, route: Route, response: Response): Queue {
    assertStillWanted(response);
    const workload = this.workloadOf(personId);
    if (workload.open.size >= MAX_OPEN_REQUESTS) {
      throw tooBusy(
        msg('One person may have {limit, number} requests under way.', { limit: MAX_OPEN_REQUESTS }),
      );
    }
    assertRoom(workload, response);
    workload.open.add(response);
    // A gateway knows only cookies and tokens, and bounds its own work for each person by this.
    response.setHeader('x-classwire-person', personId);
    response.once('close', () => {
      workload.open.delete(response);
      this.forgetIfIdle(personId, workload);
    });

    const limit = route.writes ? workload.writes : workload.reads;
    return (work) =>
      limit(() => {
        // The answers to earlier requests may have piled up while this one was queued.
        if (!route.writes) assertRoom(workload, response);
        assertStillWanted(response);
        return work();
      }).finally(() => setImmediate(() => this.forgetIfIdle(personId, workload)));
  }

  private workloadOf(personId: string): Workload {
    const { reads, writes } = AT_ONCE[this.engine];
    const workload = this.byPerson.get(personId) ?? {
      open: new Set(),
      reads: pLimit(reads),
      writes: pLimit(writes),
    };
    this.byPerson.set(personId, workload);
    return workload;
  }

  /** Work goes on after its client has gone, and must still count, or hanging up would lift the limit. */
  private forgetIfIdle(personId: string, workload: Workload): void {
    const isIdle = workload.open.size + workload.reads.activeCount + workload.writes.activeCount === 0;
    if (isIdle && this.byPerson.get(personId) === workload) this.byPerson.delete(personId);
  }
}

function assertRoom({ open }: Workload, own: Response): void {
  let bytes = 0;
  for (const response of open) {
    if (response !== own) bytes += bodyBytesOf(response.req) + response.writableLength;
  }
  if (bytes > MAX_HELD_MEGABYTES * MEGABYTE) {
    throw tooBusy(
      msg('One person may have {limit} MB of uploads and answers under way.', { limit: MAX_HELD_MEGABYTES }),
    );
  }
}

/** A chunked or compressed body does not state its size, so it is counted as the largest. */
function bodyBytesOf({ headers }: Request): number {
  if (headers['transfer-encoding'] || headers['content-encoding']) return LARGEST_BODY_BYTES;
  return Math.min(Number(headers['content-length'] ?? 0), LARGEST_BODY_BYTES);
}

function assertStillWanted(response: Response): void {
  if (response.destroyed) throw badInput(msg('The request was abandoned before it started.'));
}

function tooBusy(rule: Message): Refusal {
  return new Refusal('RATE_LIMITED', joined([rule, msg('Try again when they have finished.')], ' '), {
    retryAfterSeconds: 1,
  });
}

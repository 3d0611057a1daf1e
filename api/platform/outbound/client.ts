import { lookup } from 'node:dns';
import type { LookupFunction } from 'node:net';
import { Agent, request } from 'undici';
import { SECOND } from '../time';
import { findUrlProblem, isPublicAddress, NOT_PUBLIC, type OutboundSettings } from './addresses';

const TIME_LIMIT_MS = 10 * SECOND;
const MAX_REPLY_BYTES = 16 * 1024;

interface OutboundRequest {
  headers: Record<string, string>;
  body: Uint8Array | string;
  /** For the whole call, from the name's lookup to the reply's last byte. */
  timeLimitMs?: number;
}

/**
 * - `answered`: with any status. A redirect is an answer like another, and is not followed.
 * - `refused`: the guard made no connection, and never will.
 * - `unreachable`: the network failed or the time ran out. The reason names no address.
 */
export type OutboundResult =
  { kind: 'answered'; status: number; body: string } | { kind: 'refused' | 'unreachable'; reason: string };

export interface OutboundClient {
  /** Never rejects. A long reply is cut short. */
  post(url: string, request: OutboundRequest): Promise<OutboundResult>;
  /** Lets the calls in progress finish, then closes their connections. */
  close(): Promise<void>;
}

class PrivateAddressError extends Error {}

/** The socket connects to the very addresses that were checked, so a name cannot change its answer in between. */
const lookUpPublicAddresses: LookupFunction = (hostname, options, callback) => {
  lookup(hostname, { ...options, all: true }, (error, addresses) => {
    if (error) callback(error, []);
    else if (addresses.every(({ address }) => isPublicAddress(address))) callback(null, addresses);
    else callback(new PrivateAddressError(NOT_PUBLIC), []);
  });
};

/** The one way to call an address that a user gave, so that nobody can aim the server at its own network. */
export function openOutboundClient(settings: OutboundSettings): OutboundClient {
  const dispatcher = new Agent({
    // With this, a socket always asks the lookup for a list of addresses.
    autoSelectFamily: true,
    connect: settings.outboundAllowPrivate ? {} : { lookup: lookUpPublicAddresses },
  });

  return {
    async post(url, { headers, body, timeLimitMs = TIME_LIMIT_MS }) {
      const problem = findUrlProblem(url, settings);
      if (problem) return { kind: 'refused', reason: problem };

      const signal = AbortSignal.timeout(timeLimitMs);
      try {
        const reply = await request(url, { dispatcher, method: 'POST', headers, body, signal });
        return { kind: 'answered', status: reply.statusCode, body: await readBeginning(reply.body) };
      } catch (error) {
        if (error instanceof PrivateAddressError) return { kind: 'refused', reason: error.message };
        if (signal.aborted) return { kind: 'unreachable', reason: 'There was no answer in time.' };
        const { code = 'unknown' } = error as NodeJS.ErrnoException;
        return { kind: 'unreachable', reason: `The connection failed (${code}).` };
      }
    },
    close: () => dispatcher.close(),
  };
}

async function readBeginning(body: AsyncIterable<Buffer>): Promise<string> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of body) {
    chunks.push(chunk);
    length += chunk.length;
    if (length >= MAX_REPLY_BYTES) break;
  }
  return Buffer.concat(chunks).toString('utf8', 0, MAX_REPLY_BYTES);
}

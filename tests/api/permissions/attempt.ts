import type { Client } from '../../support/client';
import type { GraphqlData } from '../../support/replies';
import type { Member } from '../../support/school';
import { watch, type Watch } from '../../support/watch';
import type { Case } from './case';

export type Door = 'REST' | 'GraphQL';

/** `allowed`, `nothing` (404, null or left out of a list), `forbidden`, `unauthenticated`, or what else came back. */
export type Outcome = string;

interface Received {
  result?: unknown;
  code?: string;
  message?: string;
}

const PROVOKE_EVERY_MS = 100;

const OUTCOME_BY_CODE: Record<string, Outcome> = {
  UNAUTHENTICATED: 'unauthenticated',
  FORBIDDEN: 'forbidden',
  NOT_FOUND: 'nothing',
};

/** `client` sends the call; `caller` is whom the case builds it for. They differ only for a visitor. */
export async function attempt(door: Door, entry: Case, fixture: unknown, client: Client, caller: Member) {
  const send = door === 'REST' ? sendRest : sendGraphql;
  const { result, code, message } = await send(entry, fixture, client, caller);
  if (code) return OUTCOME_BY_CODE[code] ?? `${code}: ${message}`;
  if (result === null) return 'nothing';
  const text = Buffer.isBuffer(result) ? result.toString() : JSON.stringify(result);
  return !entry.shows || text.includes(entry.shows(fixture)) ? 'allowed' : 'nothing';
}

async function sendRest(entry: Case, fixture: unknown, client: Client, caller: Member): Promise<Received> {
  const [method, pattern] = entry.route!.split(' ') as [string, string];
  const { path = pattern, body } = entry.rest?.(fixture, caller) ?? {};
  if (!new RegExp(`^${pattern.replaceAll(/\{\w+\}/g, '[^/?]+')}(\\?|$)`).test(path)) {
    throw new Error(`The case for ${entry.route} calls ${path}`);
  }
  const answer = await client.send(method, path, { body });
  if (answer.status === 200) return { result: answer.body };
  return { code: answer.body.code ?? `HTTP ${answer.status}`, message: answer.body.message };
}

async function sendGraphql(entry: Case, fixture: unknown, client: Client, caller: Member): Promise<Received> {
  const [root, field] = entry.field!.split('.') as [string, string];
  const [query, variables] = entry.graphql!(fixture, caller);
  if (root === 'Subscription') {
    return subscribe(watch(client, query, variables), () => entry.provoke?.(fixture, caller));
  }

  const { body } = await client.post('/graphql', { query, variables });
  if (body.errors) return { code: body.errors[0].extensions.code, message: body.errors[0].message };
  if (!(field in body.data)) throw new Error(`The case for ${entry.field} does not select it`);
  return { result: body.data[field as keyof GraphqlData] };
}

async function subscribe(stream: Watch, provoke: () => unknown) {
  const provoking = setInterval(provoke, PROVOKE_EVERY_MS);
  try {
    return { result: await stream.until(() => true) };
  } catch {
    const end = await stream.ended;
    const socketRefused = end.code === 4401 || end.code === 4403;
    return {
      code: socketRefused ? 'UNAUTHENTICATED' : (end[0]?.extensions.code ?? `closed with ${end.code}`),
    };
  } finally {
    clearInterval(provoking);
    await stream.close().catch(() => undefined);
  }
}

import { once } from 'node:events';
import { Router } from 'express';
import { z } from 'zod';
import { findCaller } from '../features/auth';
import type { Services } from '../platform/actions/transaction';
import { catchUps } from '../platform/events/catch-up';
import { streamShape } from '../platform/events/protocol';
import { tailLog } from '../platform/events/tail';
import { listenForWakeups } from '../platform/events/wakeups';
import { bundleHandlers } from '../platform/http/bundles';
import { parseInput } from '../platform/http/input';
import { comesFromGateway } from '../platform/http/provenance';
import { answerReady } from '../platform/http/ready';
import { forbidden, unauthenticated } from '../platform/refusals';
import { idShape } from '../platform/shapes';

const tailQuery = z.object({ after: z.string().optional() });
const catchUpQuery = tailQuery.extend({ stream: streamShape, credentialId: idShape });

/** What only a gateway may call. It lies outside `/api`, so no gateway proxies it. */
export function internalRouter({ database, settings, clock }: Services, stopping: AbortSignal): Router {
  const router = Router();
  const catchUp = catchUps(database.db);

  router.use((request, _response, next) => {
    if (!comesFromGateway(request, settings)) throw forbidden('The internal secret is missing or wrong.');
    next();
  });

  router.get('/ready', answerReady(database));
  router.post('/bundle', bundleHandlers);

  // By credential id rather than by cookie, because a socket outlives the access cookie that opened it.
  router.get('/catch-up', async (request, response) => {
    const query = parseInput(catchUpQuery, request.query);
    const now = clock().toISOString();
    const caller = await findCaller(database.db, now, { credentialId: query.credentialId });
    if (!caller) throw unauthenticated();
    response.json(await catchUp({ ...query, actor: caller.actor, now }));
  });

  router.get('/events', async (request, response) => {
    const { after } = parseInput(tailQuery, request.query);
    const ended = new AbortController();
    const end = (): void => ended.abort();
    response.once('close', end);
    stopping.addEventListener('abort', end, { signal: ended.signal });
    if (stopping.aborted) end();

    const wakeups = await listenForWakeups(database, ended.signal);
    response.type('application/x-ndjson');
    for await (const lines of tailLog(database.db, wakeups, after)) {
      const hasRoom = response.write(lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
      if (!hasRoom) await once(response, 'drain', { signal: ended.signal }).catch(end);
    }
    response.end();
  });

  return router;
}

import { Router, type Request, type Response } from 'express';
import { AuditTrail } from '../../features/audit/trail';
import type { Services } from '../actions/services';
import { Refusal } from '../refusals';
import { sendFile } from './files';
import { authenticate, authorise } from './guard';
import { readInput } from './input';
import { clientAddress } from './provenance';
import type { FileReply, Route } from './route';
import { keepWanted } from './wanted';

export function mountRoutes(services: Services, routes: readonly Route[]): Router {
  const router = Router();
  // Fixed paths first, so that /api/users/add is never taken for /api/users/{id}.
  const parameters = (route: Route): number => route.path.split('{').length;
  for (const route of routes.toSorted((one, other) => parameters(one) - parameters(other))) {
    const path = route.path.replaceAll(/\{(\w+)\}/g, ':$1');
    router[route.method](path, (request, response) => answer(services, route, request, response));
  }
  return router;
}

async function answer(services: Services, route: Route, request: Request, response: Response): Promise<void> {
  const { db } = services.database;
  const now = services.clock().toISOString();
  const address = clientAddress(request, services.settings);
  const trail = new AuditTrail(services, route, address);
  response.locals.route = route.path;

  try {
    const caller = route.permission === 'public' ? undefined : await authenticate(services, now, request);
    if (caller) trail.identify(caller.actor.id);
    authorise(services, route, request, caller);

    const input = await readInput(route, request, response);
    trail.noteTarget(input.params, input.body, input.query);

    const reply = await route.handle({
      ...input,
      ...caller,
      db,
      now,
      address,
      services,
      request,
      response,
      identify: (userId) => trail.identify(userId),
      write: (action) => trail.transact(action),
    });
    await trail.recordSuccess();

    if (route.output === 'file') await sendFile(response, reply as FileReply);
    else response.json(keepWanted(route.output.parse(reply), request, services.settings));
  } catch (error) {
    if (error instanceof Refusal) await trail.recordRefusal(error);
    throw error;
  }
}

import type { Router } from 'express';
import { openAuditTrail } from '../features/audit';
import { authenticate } from '../features/tokens';
import type { Services } from '../platform/actions/transaction';
import { mountRoutes } from '../platform/http/mount';
import type { Route } from '../platform/http/route';
import { Workloads } from '../platform/http/workloads';
import { routes } from './routes';

const SIGNING_IN_AND_OUT = [
  '/api/authentication/login',
  '/api/authentication/logout',
  '/api/authentication/sign-on/start',
  '/api/authentication/sign-on/finish',
];

/** Reading also writes a little: a login, a rate count, an audit entry. That must go on while the disk is low. */
function isEssential(route: Route): boolean {
  return !route.writes || SIGNING_IN_AND_OUT.includes(route.path);
}

export function routers(services: Services): Router[] {
  const steps = { authenticate, openAuditTrail };
  const { database } = services;
  const essentialServices = { ...services, database: { ...database, db: database.essentialDb } };
  const grouped = routes.filter((route) => route.together);
  const changes = routes.filter((route) => !isEssential(route) && !route.together);
  // One for both, since a person's limits count their reads and changes together.
  const workloads = new Workloads(database.engine);
  return [
    // Express tries each route in turn, and these are called far more often than any other.
    mountRoutes(services, steps, workloads, grouped),
    mountRoutes(essentialServices, steps, workloads, routes.filter(isEssential)),
    mountRoutes(services, steps, workloads, changes),
  ];
}

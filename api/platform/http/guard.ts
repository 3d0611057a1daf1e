import type { Request } from 'express';
import { findCaller, noteTokenUse, type Caller } from '../../features/auth/callers';
import { readCookies } from '../../features/auth/cookies';
import { may } from '../access/permissions';
import { spendRate } from '../access/rates';
import type { Services } from '../actions/services';
import { forbidden, unauthenticated } from '../refusals';
import { MINUTE } from '../time';
import { assertOwnSite, gatewayHeader } from './provenance';
import type { Route } from './route';

/** A token, where one is sent, is all that counts: a wrong one never falls back on the cookies. */
export async function authenticate(services: Services, now: string, request: Request): Promise<Caller> {
  const { db } = services.database;
  const token = /^Bearer\s+(\S*)/i.exec(request.get('authorization') ?? '')?.[1];
  if (token === undefined) {
    const { accessKey } = readCookies(request);
    const caller = accessKey && (await findCaller(db, now, { accessKey }));
    if (!caller) throw unauthenticated();
    return caller;
  }

  const caller = await findCaller(db, now, { token });
  if (!caller) throw unauthenticated('This token is unknown, revoked or expired.');
  // One GraphQL request counts once, however many REST calls the gateway makes for it.
  if (!gatewayHeader(request, services.settings, 'x-classwire-follow-up')) {
    const limit = services.settings.rates.tokenRequestsPerMinute;
    const message = `A token may make ${limit.toLocaleString('en')} requests a minute.`;
    await spendRate(db, now, { key: `token:${caller.credential.id}`, limit, windowMs: MINUTE, message });
    await noteTokenUse(db, now, caller.credential.id);
  }
  return caller;
}

/** Runs before the input is read, so that a role without the permission learns nothing from its errors. */
export function authorise(services: Services, route: Route, request: Request, caller?: Caller): void {
  const byToken = caller?.credential.kind === 'token';
  if ((route.writes || route.ownSiteOnly) && !byToken) assertOwnSite(request, services.settings);
  if (route.permission === 'public') return;
  if (!caller) throw unauthenticated();

  if (route.permission !== 'signedIn') {
    const permissions = [route.permission].flat();
    if (!permissions.some((permission) => may(caller.actor, permission))) throw forbidden();
  }
  if (route.loginOnly && byToken) throw forbidden('A token cannot do this. Sign in instead.');
  if (route.writes && caller.credential.readOnly) throw forbidden('This token is read-only.');
}

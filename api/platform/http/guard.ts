import type { Request } from 'express';
import { msg } from '../../../languages/server';
import type { Caller } from '../access/caller';
import { may } from '../access/permissions';
import type { Services } from '../actions/transaction';
import { forbidden, unauthenticated } from '../refusals';
import { assertOwnSite } from './provenance';
import type { Route } from './route';

/** Runs before the input is read, so that a role without the permission learns nothing from its errors. */
export function authorise(services: Services, route: Route, request: Request, caller?: Caller): void {
  const byToken = caller?.credential.kind === 'token';
  if ((route.writes || route.ownSiteOnly) && !byToken) assertOwnSite(request, services.settings);
  if (route.permission === 'public') return;
  if (!caller) throw unauthenticated();

  if (route.permission !== 'signedIn') {
    if (caller.credential.secondStepDue) {
      throw forbidden(
        msg('Your school requires a second step of this account. Sign in and set it up first.'),
      );
    }
    const permissions = [route.permission].flat();
    if (!permissions.some((permission) => may(caller.actor, permission))) throw forbidden();
  }
  if (route.loginOnly && byToken) throw forbidden(msg('A token cannot do this. Sign in instead.'));
  if (route.writes && caller.credential.readOnly) throw forbidden(msg('This token is read-only.'));
}

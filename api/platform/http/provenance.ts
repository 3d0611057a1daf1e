import type { Request } from 'express';
import { msg } from '../../../languages/server';
import { forbidden } from '../refusals';
import { isSameSecret } from '../secrets';
import type { ApiSettings } from '../settings';

export function comesFromGateway(request: Request, settings: ApiSettings): boolean {
  const given = request.get('x-classwire-secret');
  return given !== undefined && isSameSecret(given, settings.internalSecret);
}

/** A header that counts only where a gateway wrote it. */
export function gatewayHeader(request: Request, settings: ApiSettings, name: string): string | undefined {
  const value = request.get(name);
  return value !== undefined && comesFromGateway(request, settings) ? value : undefined;
}

export function clientAddress(request: Request, settings: ApiSettings): string {
  return gatewayHeader(request, settings, 'x-classwire-client-address') ?? request.socket.remoteAddress ?? '';
}

/** Refuses what a browser marks as sent by another site's page. Programs send neither header, and pass. */
export function assertOwnSite(request: Request, settings: ApiSettings): void {
  const origin = request.get('origin');
  const site = request.get('sec-fetch-site');
  const foreignOrigin = origin !== undefined && !settings.ownOrigins.includes(origin);
  if (foreignOrigin || site === 'cross-site' || site === 'same-site') {
    throw forbidden(
      msg('This request came from another site. Open Classwire at {publicUrl}, or correct PUBLIC_URL.', {
        publicUrl: settings.publicUrl,
      }),
    );
  }
}

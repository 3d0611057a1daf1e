import { parse } from 'cookie';
import type { CookieOptions, Request, Response } from 'express';
import type { ApiSettings } from '../../platform/settings';
import { DAY, MINUTE } from '../../platform/time';

export const ACCESS_LIFETIME_MS = 15 * MINUTE;
export const LOGIN_LIFETIME_MS = 30 * DAY;
export const SIGN_ON_LIFETIME_MS = 15 * MINUTE;

const COOKIES = {
  accessKey: { name: 'classwire_access', path: '/', maxAge: ACCESS_LIFETIME_MS },
  refreshKey: { name: 'classwire_refresh', path: '/api/authentication', maxAge: LOGIN_LIFETIME_MS },
  signOnKey: { name: 'classwire_sign_on', path: '/api/authentication/sign-on', maxAge: SIGN_ON_LIFETIME_MS },
};

export type LoginKeys = Partial<Record<keyof typeof COOKIES, string>>;

export function readCookies(request: Request): LoginKeys {
  const cookies = parse(request.get('cookie') ?? '');
  return {
    accessKey: cookies[COOKIES.accessKey.name],
    refreshKey: cookies[COOKIES.refreshKey.name],
    signOnKey: cookies[COOKIES.signOnKey.name],
  };
}

export function setCookies(response: Response, settings: ApiSettings, keys: LoginKeys): void {
  for (const kind of ['accessKey', 'refreshKey', 'signOnKey'] as const) {
    const { name, ...scope } = COOKIES[kind];
    if (keys[kind]) response.cookie(name, keys[kind], { ...protections(settings), ...scope });
  }
}

export function clearCookies(response: Response, settings: ApiSettings): void {
  for (const { name, path } of [COOKIES.accessKey, COOKIES.refreshKey]) {
    response.clearCookie(name, { ...protections(settings), path });
  }
}

function protections(settings: ApiSettings): CookieOptions {
  return { httpOnly: true, sameSite: 'strict', secure: settings.publicUrl.startsWith('https:') };
}

import * as oidc from 'openid-client';
import { msg } from '../../../../languages/server';
import type { Services } from '../../../platform/actions/transaction';
import { Refusal, badInput, conflict } from '../../../platform/refusals';
import type { ApiSettings, SignOnSettings } from '../../../platform/settings';
import { emailShape, nameShape } from '../../../platform/shapes';

const TIMEOUT_SECONDS = 10;
/** `select_account` is optional in the standard, and a provider that lacks it may refuse the whole request. */
const HOSTS_WITH_ACCOUNT_CHOOSER = ['accounts.google.com', 'login.microsoftonline.com'];

/** Who the provider says has signed in. */
export interface Identity {
  issuer: string;
  subject: string;
  name: string | null;
  email: string | null;
  emailVerified: boolean;
}

/** What ties the provider's answer to the request that this server made. */
export interface Checks {
  state: string;
  nonce: string;
  codeVerifier: string;
}

export function signOnOf({ signOn }: ApiSettings): SignOnSettings {
  if (!signOn) throw conflict(msg('This school has no single sign-on.'));
  return signOn;
}

/**
 * A page of the app, not a route of the api. A browser that arrives from another site sends no SameSite=Strict
 * cookie, but it does with the request that this page then makes.
 */
function redirectUri({ publicUrl }: ApiSettings): string {
  return `${publicUrl}/authentication/sign-on`;
}

const discovered = new WeakMap<SignOnSettings, oidc.Configuration>();

/** On first use, so that the school starts, and passwords work, while the provider is down. */
async function discover(services: Services): Promise<oidc.Configuration> {
  const signOn = signOnOf(services.settings);
  const known = discovered.get(signOn);
  if (known) return known;

  const issuer = new URL(signOn.issuer);
  // The settings take plain http for a provider on this machine only.
  const execute = issuer.protocol === 'http:' ? [oidc.allowInsecureRequests] : [];
  const configuration = await oidc
    .discovery(issuer, signOn.clientId, signOn.clientSecret, undefined, { execute, timeout: TIMEOUT_SECONDS })
    .catch((error: unknown) => {
      logFailure(services, error);
      throw new Refusal(
        'UPSTREAM_UNAVAILABLE',
        msg('{provider} cannot be reached just now. Try again shortly.', { provider: signOn.name }),
      );
    });
  discovered.set(signOn, configuration);
  return configuration;
}

/** Families and classrooms share browsers. Unasked, a provider answers for whoever last signed in to it there. */
export function promptFor(issuer: string): { prompt?: string } {
  return HOSTS_WITH_ACCOUNT_CHOOSER.includes(new URL(issuer).host) ? { prompt: 'select_account' } : {};
}

export async function authorisationRequest(services: Services): Promise<{ url: string; checks: Checks }> {
  const checks = {
    state: oidc.randomState(),
    nonce: oidc.randomNonce(),
    codeVerifier: oidc.randomPKCECodeVerifier(),
  };
  const url = oidc.buildAuthorizationUrl(await discover(services), {
    redirect_uri: redirectUri(services.settings),
    scope: 'openid email profile',
    state: checks.state,
    nonce: checks.nonce,
    code_challenge: await oidc.calculatePKCECodeChallenge(checks.codeVerifier),
    code_challenge_method: 'S256',
    ...promptFor(signOnOf(services.settings).issuer),
  });
  return { url: url.href, checks };
}

/** `answer` is the query string that the provider sent the browser back with. */
export async function identityFrom(services: Services, answer: string, checks: Checks): Promise<Identity> {
  const { name, issuer } = signOnOf(services.settings);
  const configuration = await discover(services);
  const url = new URL(redirectUri(services.settings));
  url.search = answer;
  try {
    return toIdentity(issuer, await fetchClaims(configuration, url, checks));
  } catch (error) {
    if (error instanceof oidc.AuthorizationResponseError && error.error === 'access_denied') {
      throw badInput(msg('Signing in with {provider} was cancelled or not allowed.', { provider: name }));
    }
    logFailure(services, error);
    throw badInput(msg('{provider} did not confirm who you are. Try again.', { provider: name }));
  }
}

async function fetchClaims(
  configuration: oidc.Configuration,
  url: URL,
  checks: Checks,
): Promise<oidc.UserInfoResponse | oidc.IDToken> {
  const tokens = await oidc.authorizationCodeGrant(configuration, url, {
    expectedState: checks.state,
    expectedNonce: checks.nonce,
    pkceCodeVerifier: checks.codeVerifier,
  });
  const claims = tokens.claims();
  if (!claims) throw new Error('The answer has no ID token.');
  // The standard lets a provider keep the address out of the ID token.
  if (claims.email || !configuration.serverMetadata().userinfo_endpoint) return claims;
  return oidc.fetchUserInfo(configuration, tokens.access_token, claims.sub);
}

function toIdentity(issuer: string, claims: oidc.UserInfoResponse | oidc.IDToken): Identity {
  const email = emailShape.safeParse(claims.email).data ?? null;
  // Microsoft has a claim of its own for this, and some providers quote the value.
  const isVerified = [claims.email_verified, claims.xms_edov].some(
    (claim) => claim === true || claim === 'true',
  );
  return {
    issuer,
    subject: claims.sub,
    name: nameShape.safeParse(claims.name).data ?? null,
    email,
    emailVerified: email !== null && isVerified,
  };
}

/** Not the whole error, whose cause may hold tokens. */
function logFailure({ logger }: Services, error: unknown): void {
  const reason = error instanceof oidc.ResponseBodyError ? error.error : String(error);
  logger.warn({ reason }, 'Single sign-on failed');
}

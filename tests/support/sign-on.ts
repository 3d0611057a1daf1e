import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import Provider from 'oidc-provider';
import { afterAll } from 'vitest';
import { ok, type Client } from './client';
import { PASSWORD } from './school';

const CLIENT = { client_id: 'sample-client', client_secret: 'a sample client secret' };
const CONSENT_PAGE = `<!doctype html><title>Sample ID</title><link rel="icon" href="data:,">
  <form><label>Account <input name="account"></label><button>Allow</button><button name="deny" value="1">Deny</button></form>`;

interface Claims {
  email?: string;
  email_verified?: boolean;
  xms_edov?: boolean;
  name?: string;
}

/** A real OpenID Connect provider. It is at localhost, which to a browser is another site than the school's 127.0.0.1. */
class SampleProvider {
  readonly accounts = new Map<string, Claims>();
  issuer = '';
  readonly server = createServer();

  get env() {
    return {
      OIDC_ISSUER: this.issuer,
      OIDC_CLIENT_ID: CLIENT.client_id,
      OIDC_CLIENT_SECRET: CLIENT.client_secret,
      OIDC_NAME: 'Sample ID',
    };
  }

  /** Registers the school, once its address is known. */
  admit(schoolUrl: string) {
    const provider = new Provider(this.issuer, {
      clients: [
        {
          ...CLIENT,
          redirect_uris: [`${schoolUrl}/authentication/sign-on`],
          token_endpoint_auth_method: 'client_secret_post',
        },
      ],
      claims: { email: ['email', 'email_verified', 'xms_edov'], profile: ['name'] },
      pkce: { required: () => true },
      features: { devInteractions: { enabled: false } },
      cookies: { keys: ['a sample cookie key'] },
      ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
      findAccount: (_context, sub) => ({
        accountId: sub,
        claims: () => ({ sub, ...this.accounts.get(sub) }),
      }),
    });
    const serve = provider.callback();
    this.server.on('request', (request, response) => {
      void (request.url?.startsWith('/interaction/')
        ? askConsent(provider, request, response)
        : serve(request, response));
    });
  }

  /** Returns its subject. */
  addAccount(email: string, claims: Claims = {}) {
    const subject = `subject-${this.accounts.size + 1}`;
    this.accounts.set(subject, { email, email_verified: true, ...claims });
    return subject;
  }

  /** Follows the provider's pages as a browser would. Returns the query string that it is sent back with. */
  async answer(url: string, subject: string) {
    const cookies = new Map<string, string>();
    let next = new URL(url);
    while (next.origin === this.issuer) {
      if (next.pathname.startsWith('/interaction/')) next.searchParams.set('account', subject);
      const response = await fetch(next, {
        redirect: 'manual',
        headers: { cookie: [...cookies.values()].join('; ') },
      });
      for (const line of response.headers.getSetCookie()) {
        cookies.set(line.split('=')[0]!, line.split(';')[0]!);
      }
      const location = response.headers.get('location');
      if (!location) throw new Error(await response.text());
      next = new URL(location, next);
    }
    return next.search;
  }

  async signIn(browser: Client, subject: string) {
    const { url } = await ok(browser.post('/api/authentication/sign-on/start'));
    const answer = await this.answer(url, subject);
    return { answer, ...(await browser.post('/api/authentication/sign-on/finish', { answer })) };
  }

  async link(person: Client, subject: string) {
    const { url } = await ok(
      person.post('/api/authentication/sign-on/link/start', { currentPassword: PASSWORD }),
    );
    return person.post('/api/authentication/sign-on/link/finish', {
      answer: await this.answer(url, subject),
    });
  }
}

async function askConsent(provider: Provider, request: IncomingMessage, response: ServerResponse) {
  const choice = new URL(request.url!, provider.issuer).searchParams;
  if (choice.has('deny')) return provider.interactionFinished(request, response, { error: 'access_denied' });
  const accountId = choice.get('account');
  if (!accountId) return response.setHeader('content-type', 'text/html').end(CONSENT_PAGE);

  const grant = new provider.Grant({ accountId, clientId: CLIENT.client_id });
  grant.addOIDCScope('openid email profile');
  return provider.interactionFinished(request, response, {
    login: { accountId },
    consent: { grantId: await grant.save() },
  });
}

/** At the top of a file. Give its `env` to the school, and then call `admit`. */
export async function useProvider() {
  const provider = new SampleProvider();
  await once(provider.server.listen(0, '127.0.0.1'), 'listening');
  provider.issuer = `http://localhost:${(provider.server.address() as AddressInfo).port}`;
  afterAll(() => void provider.server.close());
  return provider;
}

import { isIP } from 'node:net';
import { SECOND } from '../time';

/** Microsoft 365 allows three connections, and a test mail opens one beside the queue's. */
export const MAILS_AT_ONCE = 2;

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/i;

interface SmtpOptions {
  url: string;
  pool: true;
  maxConnections: number;
  /** The name to greet the server with. */
  name?: string;
  requireTLS: boolean;
  connectionTimeout: number;
  greetingTimeout: number;
  socketTimeout: number;
}

/** Options in the URL's query win over these, which is how `?requireTLS=false` and `?name=` work. */
export function smtpOptions(smtpUrl: string, publicUrl: string): SmtpOptions {
  const { hostname, password } = new URL(smtpUrl);
  return {
    url: smtpUrl,
    pool: true,
    maxConnections: MAILS_AT_ONCE,
    name: greetingName(publicUrl),
    // Otherwise anyone on the path could remove the offer of STARTTLS, and read the password.
    requireTLS: password !== '' && !LOOPBACK.test(hostname),
    connectionTimeout: 10 * SECOND,
    greetingTimeout: 10 * SECOND,
    socketTimeout: 30 * SECOND,
  };
}

/** Relays refuse a greeting from 127.0.0.1, which nodemailer sends when the machine's own name has no dot. */
function greetingName(publicUrl: string): string | undefined {
  const { hostname } = new URL(publicUrl);
  if (LOOPBACK.test(hostname)) return undefined;
  if (hostname.startsWith('[')) return hostname.replace('[', '[IPv6:');
  return isIP(hostname) ? `[${hostname}]` : hostname;
}

import path from 'node:path';
import { z } from 'zod';
import { passwordShape } from '../api/features/auth';
import { DEFAULT_RATES, type ApiSettings, type Rates } from '../api/platform/settings';
import { emailShape } from '../api/platform/shapes';
import { UsageError } from './errors';

export type Environment = Record<string, string | undefined>;

/** The command line's options, which win over the environment. */
export interface Flags {
  port?: string | number;
  host?: string;
  dataDir?: string;
  demo?: boolean;
}

export interface Settings {
  port: number;
  host: string;
  dataDir: string;
  databaseUrl?: string;
  embeddedReadSeconds?: number;
  publicUrl?: string;
  smtpUrl?: string;
  mailFrom: string;
  outboundAllowPrivate: boolean;
  /** As Express takes it: how many proxies stand in front, or their addresses. */
  trustProxy: false | number | string;
  internalSecret?: string;
  metricsToken?: string;
  logLevel: string;
  rates: Rates;
  signOn?: ApiSettings['signOn'];
  firstAdmin?: { email: string; password: string };
  nightlyBackup?: ApiSettings['nightlyBackup'];
  backupPassphrase?: string;
  demo: boolean;
}

const BACKUPS_KEPT = 7;
const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'silent'] as const;

function wholeNumber(min: number, max: number): z.ZodType<number, string> {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number().min(min, error).max(max, error));
}

function urlLike(protocol: RegExp, example: string): z.ZodType<string, string> {
  const isValid = (value: string): boolean => URL.canParse(value) && protocol.test(value);
  return z.string().refine(isValid, { error: `must be a URL such as ${example}`, abort: true });
}

/** The api's own rule, with a message that fits a setting. */
function accepted(shape: z.ZodType, error: string): z.ZodString {
  return z.string().refine((value) => shape.safeParse(value).success, error);
}

const rate = wholeNumber(1, 1_000_000_000);
const secret = z.string().regex(/^[!-~]{16,}$/, 'must be at least 16 ASCII characters, with no spaces');

const originShape = urlLike(/^https?:\/\//i, 'https://school.example.org')
  .refine((value) => new URL(value).href === `${new URL(value).origin}/`, 'must be an address with no path')
  .transform((value) => new URL(value).origin);

const ON_THIS_MACHINE = /^http:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?(\/|$)/;

const issuerShape = urlLike(/^https?:\/\//, 'https://accounts.google.com')
  .refine((value) => value.startsWith('https:') || ON_THIS_MACHINE.test(value), 'must start with https://')
  // Providers show this longer address too. Given whole, the library would not check whom the document is about.
  .transform((value) => new URL(value.replace(/\/\.well-known\/openid-configuration$/, '')).href);

// libpq takes a list of hosts, in the address or as a parameter, and pg does not.
const SEVERAL_HOSTS = /^[^/]*\/\/([^/?]*@)?[^/?@]*,[^/?@]*([/?]|$)|[?&]host=[^&]*,/;

const databaseUrlShape = z
  .string()
  .refine(
    (value) => !SEVERAL_HOSTS.test(value),
    "must name one host. Use an address that follows the primary, such as your provider's writer endpoint or a proxy",
  )
  .pipe(urlLike(/^postgres(ql)?:\/\//, 'postgres://user:password@host/database'));

const proxyAddress = z.union([
  z.ipv4(),
  z.ipv6(),
  z.cidrv4(),
  z.cidrv6(),
  z.enum(['loopback', 'linklocal', 'uniquelocal']),
]);

const trustProxyShape = z.string().transform((value, context) => {
  if (value === 'false') return false;
  // Trusting every hop would let any client choose its own address.
  if (value === 'true') return 1;
  if (/^\d+$/.test(value)) return Number(value) || false;
  if (value.split(',').every((address) => proxyAddress.safeParse(address.trim()).success)) return value;
  context.addIssue('must be the number of proxies in front, or their addresses, such as loopback,10.0.0.0/8');
  return z.NEVER;
});

const environmentShape = z.object({
  PORT: wholeNumber(0, 65_535).default(4000),
  HOST: z.string().default('127.0.0.1'),
  DATA_DIR: z.string().default('data'),
  DATABASE_URL: databaseUrlShape.optional(),
  EMBEDDED_READ_SECONDS: wholeNumber(1, 300).optional(),
  PUBLIC_URL: originShape.optional(),
  SMTP_URL: urlLike(/^smtps?:\/\/./, 'smtps://user:password@mail.example.org').optional(),
  MAIL_FROM: z
    .string()
    .regex(
      /^([^<>\r\n]*<[^\s<>@]+@[^\s<>@]+>|[^\s<>@]+@[^\s<>@]+)$/,
      'must look like School <office@example.org>',
    )
    .default('Classwire <classwire@localhost>'),
  OUTBOUND_ALLOW_PRIVATE: z.enum(['true', 'false'], 'must be true or false').optional(),
  TRUST_PROXY: trustProxyShape.default(false),
  INTERNAL_SECRET: secret.optional(),
  METRICS_TOKEN: secret.optional(),
  LOG_LEVEL: z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`).default('info'),
  ADMIN_EMAIL: accepted(emailShape, 'must be an email address').optional(),
  ADMIN_PASSWORD: accepted(passwordShape, 'must be 10 to 256 characters').optional(),
  OIDC_ISSUER: issuerShape.optional(),
  OIDC_CLIENT_ID: z.string().optional(),
  OIDC_CLIENT_SECRET: z.string().optional(),
  OIDC_NAME: z.string().optional(),
  TOKEN_REQUESTS_PER_MINUTE: rate.default(DEFAULT_RATES.tokenRequestsPerMinute),
  MESSAGES_PER_MINUTE: rate.default(DEFAULT_RATES.messagesPerMinute),
  FAILED_SIGN_INS_PER_ACCOUNT: rate.default(DEFAULT_RATES.failedSignInsPerAccount),
  FAILED_SIGN_INS_PER_ADDRESS: rate.default(DEFAULT_RATES.failedSignInsPerAddress),
  BACKUP_DIR: z.string().optional(),
  BACKUP_KEEP: wholeNumber(0, 1000).optional(),
  BACKUP_HOUR: wholeNumber(0, 23).default(2),
  BACKUP_PASSPHRASE: z.string().min(16, 'must be at least 16 characters').optional(),
});
type Values = z.infer<typeof environmentShape>;

export const SETTING_NAMES = Object.keys(environmentShape.shape);
const FLAG_NAMES: Environment = { PORT: '--port', HOST: '--host', DATA_DIR: '--data-dir' };

/** Checks every setting. An error names the setting and never repeats its value, which may be a secret. */
export function readSettings(env: Environment, flags: Flags = {}): Settings {
  const flagged = withoutBlanks({ PORT: flags.port?.toString(), HOST: flags.host, DATA_DIR: flags.dataDir });
  const parsed = environmentShape.safeParse({ ...withoutBlanks(env), ...flagged });
  if (!parsed.success) {
    const problems = parsed.error.issues.map(({ path: [key], message }) => {
      const name = String(key);
      return `${name in flagged ? FLAG_NAMES[name] : name} ${message}.`;
    });
    throw new UsageError(problems.join(' '));
  }

  const values = parsed.data;
  return {
    port: values.PORT,
    host: values.HOST,
    dataDir: path.resolve(values.DATA_DIR),
    databaseUrl: values.DATABASE_URL,
    embeddedReadSeconds: values.EMBEDDED_READ_SECONDS,
    publicUrl: values.PUBLIC_URL,
    smtpUrl: values.SMTP_URL,
    mailFrom: values.MAIL_FROM,
    outboundAllowPrivate: values.OUTBOUND_ALLOW_PRIVATE === 'true',
    trustProxy: values.TRUST_PROXY,
    internalSecret: values.INTERNAL_SECRET,
    metricsToken: values.METRICS_TOKEN,
    logLevel: values.LOG_LEVEL,
    rates: {
      tokenRequestsPerMinute: values.TOKEN_REQUESTS_PER_MINUTE,
      messagesPerMinute: values.MESSAGES_PER_MINUTE,
      failedSignInsPerAccount: values.FAILED_SIGN_INS_PER_ACCOUNT,
      failedSignInsPerAddress: values.FAILED_SIGN_INS_PER_ADDRESS,
    },
    signOn: signOnOf(values),
    firstAdmin: firstAdminOf(values),
    nightlyBackup: nightlyBackupOf(values),
    backupPassphrase: values.BACKUP_PASSPHRASE,
    demo: flags.demo ?? false,
  };
}

function withoutBlanks(env: Environment): Environment {
  return Object.fromEntries(Object.entries(env).filter(([, value]) => value));
}

function firstAdminOf({ ADMIN_EMAIL: email, ADMIN_PASSWORD: password }: Values): Settings['firstAdmin'] {
  if (email && password) return { email, password };
  if (email || password) throw new UsageError('Set both ADMIN_EMAIL and ADMIN_PASSWORD, or neither.');
  return undefined;
}

function signOnOf(values: Values): Settings['signOn'] {
  const {
    OIDC_ISSUER: issuer,
    OIDC_CLIENT_ID: clientId,
    OIDC_CLIENT_SECRET: clientSecret,
    OIDC_NAME: name,
  } = values;
  if (issuer && clientId && clientSecret) {
    return { issuer, clientId, clientSecret, name: name ?? new URL(issuer).hostname };
  }
  if (issuer || clientId || clientSecret) {
    throw new UsageError('Set OIDC_ISSUER, OIDC_CLIENT_ID and OIDC_CLIENT_SECRET together, or none of them.');
  }
  return undefined;
}

function nightlyBackupOf(values: Values): Settings['nightlyBackup'] {
  // A server usually has backups of its own, and its nodes may have no lasting disk.
  const isWanted = !values.DATABASE_URL || values.BACKUP_DIR !== undefined;
  const keep = values.BACKUP_KEEP ?? (isWanted ? BACKUPS_KEPT : 0);
  if (keep === 0) return undefined;
  const folder = path.resolve(values.BACKUP_DIR ?? path.join(values.DATA_DIR, 'backups'));
  return { folder, keep, hour: values.BACKUP_HOUR };
}

export interface Rates {
  tokenRequestsPerMinute: number;
  messagesPerMinute: number;
  /** In 15 minutes, for one account from one address. */
  failedSignInsPerAccount: number;
  /** In 15 minutes. Higher, because a classroom shares one address. */
  failedSignInsPerAddress: number;
}

export const DEFAULT_RATES: Rates = {
  tokenRequestsPerMinute: 1200,
  messagesPerMinute: 600,
  failedSignInsPerAccount: 10,
  failedSignInsPerAddress: 200,
};

/** An OpenID Connect provider. */
export interface SignOnSettings {
  issuer: string;
  clientId: string;
  clientSecret: string;
  /** As in "Continue with Google". */
  name: string;
}

export interface NightlyBackup {
  folder: string;
  keep: number;
  /** From which hour of the school's day. */
  hour: number;
}

export interface ApiSettings {
  /** Where people reach the app, with no trailing slash. Every link in a mail starts with it. */
  publicUrl: string;
  /** The origins whose pages may use the login cookies. */
  ownOrigins: string[];
  /** Shared with the gateway: guards `/internal`, and vouches for the client address that it passes on. */
  internalSecret: string;
  /** Without it, mail is written to the console. */
  smtpUrl?: string;
  mailFrom: string;
  /** Lets calls to addresses that users gave use plain http, and reach private networks. */
  outboundAllowPrivate?: boolean;
  rates: Rates;
  signOn?: SignOnSettings;
  /** Absent where nightly backups are off. */
  nightlyBackup?: NightlyBackup;
  /** With it, every backup is encrypted. */
  backupPassphrase?: string;
  /** The embedded database's folder. Absent on a server. */
  dataDir?: string;
}

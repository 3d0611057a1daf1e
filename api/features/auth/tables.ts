import type { Generated } from 'kysely';
import type { Checks, Identity } from './sign-on/provider';

declare module '../../platform/db/tables' {
  interface Tables {
    logins: { id: Generated<string>; userId: string; refreshHash: string; expiresAt: string };
    issuedLogins: {
      refreshHash: string;
      userId: string | null;
      passwordStamp: Buffer | null;
      expiresAt: string;
    };
    secondSteps: {
      userId: string;
      /** In base 32. Null until the first one is confirmed. */
      secret: string | null;
      pendingSecret: string | null;
      /** The half minute of the last code that was taken. No code counts twice. */
      lastCounter: Generated<number>;
      recoveryHashes: Generated<string[]>;
    };
    signOnLinks: Omit<Identity, 'name'> & { userId: string };
    signOnAttempts: Checks & {
      hash: string;
      loginId: string | null;
      identity: Identity | null;
      expiresAt: string;
    };
    accessKeys: { hash: string; loginId: string; expiresAt: string };
    secretLinks: {
      hash: string;
      purpose: string;
      userId: string | null;
      /** The address that using the link proves. Null for a link that was handed over, not mailed. */
      sentTo: string | null;
      expiresAt: string;
    };
  }
}

import type { Generated } from 'kysely';

declare module '../../platform/db/tables' {
  interface Tables {
    logins: { id: Generated<string>; userId: string; refreshHash: string; expiresAt: string };
    issuedLogins: {
      refreshHash: string;
      userId: string | null;
      passwordStamp: Buffer | null;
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

import type { Generated } from 'kysely';

declare module '../../platform/db/tables' {
  interface Tables {
    apiTokens: {
      id: Generated<string>;
      userId: string;
      name: string;
      secretHash: string;
      readOnly: boolean;
      expiresAt: string | null;
      lastUsedAt: string | null;
      createdAt: string;
    };
  }
}

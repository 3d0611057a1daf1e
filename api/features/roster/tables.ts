import type { Generated } from 'kysely';

declare module '../../platform/db/tables' {
  interface Tables {
    /** An import that has not finished. */
    rosterImports: {
      id: Generated<string>;
      userId: string;
      /** JSON of its options. */
      options: string;
      /** False until all its parts are saved. Only then is any applied. */
      started: Generated<boolean>;
      createdAt: string;
    };
    /** Deleted in the transaction that applies it. */
    rosterImportParts: {
      importId: string;
      position: number;
      /** JSON of its people and enrolments. */
      content: string;
    };
  }
}

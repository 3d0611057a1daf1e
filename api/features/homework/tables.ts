import type { Generated } from 'kysely';
import type { FileColumns } from '../../platform/files/attached';

declare module '../../platform/db/tables' {
  interface Tables {
    handIns: {
      id: Generated<string>;
      summaryId: string;
      studentId: string;
      version: Generated<number>;
      text: string | null;
      /** Of the latest replacement, so work that is changed after the due day is late. */
      handedInAt: string;
      handedInBy: string | null;
      feedback: string | null;
      mark: string | null;
      returnedAt: string | null;
      returnedBy: string | null;
    };
    handInFiles: FileColumns & { summaryId: string; studentId: string };
  }
}

import type { Generated } from 'kysely';

declare module '../../platform/db/tables' {
  interface Tables {
    guardianships: {
      id: Generated<string>;
      studentId: string;
      guardianId: string;
      pays: Generated<boolean>;
      /** This is the guardian whom the student's `guardianName` and `guardianEmail` name. */
      isFirst: Generated<boolean>;
      /** Grows with each link that is made. */
      position: Generated<number>;
    };
    /** Addresses that an old roster may still give for a student, and that an import must not link again. */
    formerGuardianAddresses: { studentId: string; guardianId: string; email: string };
  }
}

import type { Generated } from 'kysely';

declare module '../../platform/db/tables' {
  interface Tables {
    batches: {
      id: Generated<string>;
      name: string;
      category: Generated<'ONE_TO_ONE' | 'GROUP' | 'TRIAL'>;
      timeZone: string;
      startDate: string;
      endDate: string | null;
      archived: Generated<boolean>;
    };
    batchCoordinators: { batchId: string; userId: string };
    enrolments: {
      id: Generated<string>;
      batchId: string;
      studentId: string;
      fromDate: string;
      untilDate: string | null;
    };
  }
}

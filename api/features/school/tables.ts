import type { Generated } from 'kysely';

declare module '../../platform/db/tables' {
  interface Tables {
    school: {
      id: Generated<boolean>;
      name: string;
      timeZone: string;
      registrationOpen: boolean;
      secondStepRequired: boolean;
      coordinatorsMayApprove: boolean;
      studentDirectChat: boolean;
      noticeHours: number;
      homeworkBeforeApproval: boolean;
      /** An exact decimal. */
      taxPercent: string;
      lockedThrough: string | null;
    };
  }
}

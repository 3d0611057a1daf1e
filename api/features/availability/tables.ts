import type { Generated, JSONColumnType, Selectable } from 'kysely';
import type { Tables } from '../../platform/db/tables';
import type { HoursSlot } from './hours/shapes';
import type { LeaveStatus } from './leave/shapes';

declare module '../../platform/db/tables' {
  interface Tables {
    /** Only for those who have stated some. They are read in the zone that the teacher has now. */
    weeklyHours: { teacherId: string; slots: JSONColumnType<HoursSlot[]> };
    teacherSubjects: { teacherId: string; subjectId: string };
    leaves: {
      id: Generated<string>;
      teacherId: string;
      startsAt: string;
      endsAt: string;
      status: LeaveStatus;
      /** Null once the teacher is anonymised. */
      reasonId: string | null;
      note: string | null;
      /** Who approved, declined or withdrew it. */
      decidedBy: string | null;
      decisionNote: string | null;
    };
    holidays: {
      id: Generated<string>;
      name: string;
      fromDate: string;
      untilDate: string;
      /** Batches that are made later included. Otherwise, those of `holidayBatches`. */
      allBatches: boolean;
    };
    holidayBatches: { holidayId: string; batchId: string };
  }
}

export type LeaveRow = Selectable<Tables['leaves']>;
export type HolidayRow = Selectable<Tables['holidays']>;

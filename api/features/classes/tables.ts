import type { Generated, JSONColumnType, GeneratedAlways, Selectable } from 'kysely';
import type { Tables } from '../../platform/db/tables';
import type { SummaryStatus } from '../lookups';
import type { Period } from './schedule/periods';
import type { Slot } from './shapes/class';

declare module '../../platform/db/tables' {
  interface Tables {
    classes: {
      id: Generated<string>;
      batchId: string;
      name: string;
      /** Copies of its last period's, for the queries that want no other. */
      teacherId: string;
      timeZone: string;
      /** It has had, or is to have, another teacher than `teacherId`. */
      handedOver: Generated<boolean>;
      fromDate: string;
      untilDate: string;
      platform: Generated<'ZOOM' | 'GOOGLE_MEET' | 'MICROSOFT_TEAMS' | 'OTHER'>;
      joinLink: string | null;
      details: string | null;
      archived: Generated<boolean>;
      enteredAt: string | null;
    };
    /** Who teaches a class, and when, from a day until its next period begins. */
    classPeriods: {
      classId: string;
      fromDate: string;
      teacherId: string;
      slots: JSONColumnType<Slot[]>;
      timeZone: string;
    };
    classSubjects: { classId: string; subjectId: string };
    meetings: {
      id: Generated<string>;
      classId: string;
      batchId: string;
      /** Who actually teaches it: the class's teacher, or a substitute. */
      teacherId: string;
      startsAt: string;
      endsAt: string;
      originalStart: string;
      day: string;
      slotDay: string | null;
      status: Generated<
        'SCHEDULED' | 'RESCHEDULED' | 'COMPLETED' | 'CANCELLED' | 'STUDENT_NO_SHOW' | 'TEACHER_NO_SHOW'
      >;
      reasonId: string | null;
      note: string | null;
      moveReasonId: string | null;
      moveNote: string | null;
      cancelledAt: string | null;
      /** The kept holiday for which it is cancelled. */
      holidayId: string | null;
      makesUpForId: string | null;
      /** Changed apart from its series, which then leaves it alone. */
      changedAlone: Generated<boolean>;
      /** Its teacher stands in for the class's own. */
      substitute: Generated<boolean>;
      /** Its summary's status, or null once that is approved. A trigger keeps it. */
      openSummary: GeneratedAlways<SummaryStatus | null>;
      version: Generated<number>;
    };
  }
}

export type MeetingRow = Omit<Selectable<Tables['meetings']>, 'openSummary'>;

/** A class with its periods, without the columns that are derived from them. */
export type ClassRow = Omit<
  Selectable<Tables['classes']>,
  'teacherId' | 'timeZone' | 'handedOver' | 'enteredAt'
> & {
  periods: Period[];
};

import type { Generated, GeneratedAlways, JSONColumnType } from 'kysely';
import type { SummaryStatus } from '../../../features/summaries/tables';

type Weekday = 'MONDAY' | 'TUESDAY' | 'WEDNESDAY' | 'THURSDAY' | 'FRIDAY' | 'SATURDAY' | 'SUNDAY';

export interface TimetableTables {
  subjects: { id: Generated<string>; name: string; level: string | null; archived: Generated<boolean> };
  chapters: {
    id: Generated<string>;
    subjectId: string;
    title: string;
    position: number;
    plannedMinutes: number | null;
    archived: Generated<boolean>;
  };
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
  classes: {
    id: Generated<string>;
    batchId: string;
    name: string;
    teacherId: string;
    earlierTeachers: JSONColumnType<{ teacherId: string; before: string }[], string | undefined>;
    slots: JSONColumnType<{ weekday: Weekday; time: string; minutes: number }[]>;
    timeZone: string;
    fromDate: string;
    untilDate: string;
    platform: Generated<'ZOOM' | 'GOOGLE_MEET' | 'MICROSOFT_TEAMS' | 'OTHER'>;
    joinLink: string | null;
    details: string | null;
    archived: Generated<boolean>;
    enteredAt: string | null;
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

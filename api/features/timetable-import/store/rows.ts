import { randomUUID } from 'node:crypto';
import { groupBy } from '../../../platform/group-by';
import { MINUTE } from '../../../platform/time';
import {
  dayAt,
  earlierOf,
  laterOf,
  newMeeting,
  type ClassRow,
  type LaidOutClass,
  type MeetingRow,
} from '../../classes';
import { platformOf } from '../join-links';
import type { Draft } from '../plan/drafts';
import type { Lesson } from '../plan/listing';

const REASON = 'school-timetable';

/** As much of a class as one transaction takes. */
export interface Stretch {
  draft: Draft;
  classId: string;
  until: string;
  lessons: Lesson[];
  continues: boolean;
}

const slotDayOf = ({ due, day }: Lesson): string => (due ? dayAt(due.wallTime) : day);

/** Cuts between days, so that what has been stored at any moment is a whole class that ends early. */
export function stretchesOf(draft: Draft, size: number): Stretch[] {
  const classId = randomUUID();
  const stretches: Stretch[] = [];
  const days = [...groupBy(draft.lessons, slotDayOf)].sort(([one], [other]) => one.localeCompare(other));
  for (const [day, lessons] of days) {
    const last = stretches.at(-1);
    const until = earlierOf(laterOf(day, draft.from), draft.until);
    if (last && last.lessons.length + lessons.length <= size) {
      last.lessons.push(...lessons);
      last.until = until;
    } else stretches.push({ draft, classId, until, lessons, continues: last !== undefined });
  }
  return stretches;
}

export function layOut(
  { draft, classId, until, lessons, continues }: Stretch,
  batchId: string,
  now: string,
): LaidOutClass {
  const { name, joinLink, details, subjectIds } = draft.booking;
  const series: ClassRow = {
    id: classId,
    batchId,
    name,
    periods: draft.periods.filter(({ from }) => from <= until),
    fromDate: draft.from,
    untilDate: until,
    platform: platformOf(joinLink),
    joinLink: joinLink ?? null,
    details: details ?? null,
    archived: false,
  };
  return { series, subjectIds, continues, meetings: lessons.map((lesson) => meetingOf(series, lesson, now)) };
}

/** An exception is stored as if it had been made on the meeting's own page, so that edits of the class respect it. */
function meetingOf(series: ClassRow, lesson: Lesson, now: string): MeetingRow {
  const { start, minutes, day, due, cancelled, booking } = lesson;
  const [startsAt, endsAt] = [
    new Date(start).toISOString(),
    new Date(start + minutes * MINUTE).toISOString(),
  ];
  const meeting = newMeeting(series, { startsAt, endsAt, day, slotDay: due ? slotDayOf(lesson) : null });
  if (cancelled) return { ...meeting, status: 'CANCELLED', reasonId: REASON, cancelledAt: now };

  const substitute = booking.teacher.id !== meeting.teacherId;
  const taught = { ...meeting, teacherId: booking.teacher.id, substitute, changedAlone: substitute || !due };
  if (!due || (due.start === start && due.minutes === minutes)) return taught;
  const originalStart = new Date(due.start).toISOString();
  return {
    ...taught,
    originalStart,
    status: 'RESCHEDULED',
    reasonId: REASON,
    moveReasonId: REASON,
    changedAlone: true,
  };
}

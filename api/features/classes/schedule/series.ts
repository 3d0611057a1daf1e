import { randomUUID } from 'node:crypto';
import { addDays, dayOf } from '../../../platform/time';
import type { Change } from '../changes/change';
import type { ClassRow, MeetingRow } from '../tables';
import { earlierOf, laterOf } from './days';
import { occurrencesOf, type Occurrence, type Span } from './occurrences';
import { periodOn, teacherOn } from './periods';

/** As much of a class as decides its meetings. */
export type Series = Pick<ClassRow, 'id' | 'batchId' | 'fromDate' | 'untilDate' | 'periods'>;

export function planNewSeries(series: Series): Change[] {
  return occurrencesOf(series.periods, series.fromDate, series.untilDate).map((occurrence) => ({
    after: newMeeting(series, occurrence),
  }));
}

export function weekOccurrences({ periods, fromDate, untilDate }: Series, monday: string): Occurrence[] {
  return occurrencesOf(periods, laterOf(monday, fromDate), earlierOf(addDays(monday, 6), untilDate));
}

export function newMeeting(series: Series, place: Span & Pick<MeetingRow, 'day' | 'slotDay'>): MeetingRow {
  return {
    ...place,
    originalStart: place.startsAt,
    id: randomUUID(),
    classId: series.id,
    batchId: series.batchId,
    teacherId: teacherOn(series, place.slotDay ?? place.day),
    status: 'SCHEDULED',
    reasonId: null,
    note: null,
    moveReasonId: null,
    moveNote: null,
    cancelledAt: null,
    holidayId: null,
    makesUpForId: null,
    changedAlone: false,
    substitute: false,
    version: 1,
  };
}

/** The meeting at an occurrence's time, with the teacher of that day. */
export function placedAt(series: Series, meeting: MeetingRow, occurrence: Occurrence): MeetingRow {
  const teacherId = teacherOn(series, occurrence.slotDay);
  return { ...meeting, ...occurrence, originalStart: occurrence.startsAt, teacherId };
}

/** The day of an instant, in the zone that the class has then. */
export function classDayOf({ periods }: Pick<Series, 'periods'>, instant: string): string {
  return dayOf(instant, periodOn(periods, dayOf(instant, 'UTC')).timeZone);
}

export function slotDayOf(meeting: MeetingRow): string {
  return meeting.slotDay ?? meeting.day;
}

/** Whether a change to the class changes this meeting. */
export function followsSeries(meeting: MeetingRow, now: string): boolean {
  return isAhead(meeting, now) && !meeting.changedAlone;
}

/** It is going ahead, and has not started. */
export function isAhead(meeting: MeetingRow, now: string): boolean {
  return meeting.startsAt > now && meeting.status !== 'CANCELLED';
}

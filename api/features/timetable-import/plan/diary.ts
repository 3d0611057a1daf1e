import { sql } from 'kysely';
import { isAnyOf } from '../../../platform/db/expressions';
import { DAY, MINUTE } from '../../../platform/time';
import { keyOfName } from '../match/batches';
import type { Booking } from '../match/bookings';
import type { Lesson, Listing } from './listing';
import type { Planning } from './planning';

/** Meetings are read a week at a time, so that no query keeps the embedded engine for long. */
const WINDOW = 7 * DAY;

/** A meeting that is stored, or a lesson of an earlier line. */
export interface Booked {
  start: number;
  end: number;
  teacherId: string;
  batchId: string;
  className: string;
  batchName: string;
  cancelled: boolean;
  line?: number;
  stored?: {
    from: string;
    until: string;
    /** It was cancelled from the start, for a date that an earlier file lacked. */
    isGap: boolean;
  };
}

const classKey = (batchId: string, name: string): string => `${batchId} ${keyOfName(name)}`;

/** Who is busy when, and which lessons exist already. */
export class Diary {
  private readonly byClass = new Map<string, Map<number, Booked>>();
  /** By a teacher's or a batch's id, and then by the day in UTC. */
  private readonly byOwner = new Map<string, Map<number, Booked[]>>();

  static async read({ db }: Planning, listings: readonly Listing[]): Promise<Diary> {
    const bookings = listings.map(({ booking }) => booking);
    const teacherIds = [...new Set(bookings.map(({ teacher }) => teacher.id))];
    const batchIds = [
      ...new Set(bookings.flatMap(({ batch }) => (batch.isNew ? [] : [batch.id, ...batch.sharedWith]))),
    ];
    const touched = new Set(
      listings.flatMap(({ lessons }) => lessons.map(({ start }) => Math.floor(start / WINDOW))),
    );
    const windows = new Set([...touched].flatMap((window) => [window - 1, window, window + 1]));

    const diary = new Diary();
    for (const window of windows) {
      const meetings = await db
        .selectFrom('meetings')
        .innerJoin('classes', 'classes.id', 'meetings.classId')
        .innerJoin('batches', 'batches.id', 'meetings.batchId')
        .select([
          'startsAt',
          'endsAt',
          'originalStart',
          'status',
          'version',
          'meetings.teacherId',
          'meetings.batchId',
        ])
        .select(['classes.name as className', 'batches.name as batchName', 'fromDate', 'untilDate'])
        .where('startsAt', '>=', new Date(window * WINDOW).toISOString())
        .where('startsAt', '<', new Date((window + 1) * WINDOW).toISOString())
        .where(
          sql<boolean>`(${isAnyOf('meetings.teacherId', teacherIds)} or ${isAnyOf('meetings.batchId', batchIds)})`,
        )
        .execute();
      for (const {
        startsAt,
        endsAt,
        originalStart,
        status,
        version,
        fromDate,
        untilDate,
        ...names
      } of meetings) {
        const cancelled = status === 'CANCELLED';
        const stored = { from: fromDate, until: untilDate, isGap: cancelled && version === 1 };
        const booked = { ...names, start: Date.parse(startsAt), end: Date.parse(endsAt), cancelled, stored };
        diary.list(booked, Date.parse(originalStart));
        if (!cancelled) diary.occupy(booked);
      }
    }
    return diary;
  }

  add({ booking, start, minutes, due, cancelled }: Lesson): void {
    if (cancelled) return;
    const { line, name, batch, teacher } = booking;
    const names = { teacherId: teacher.id, batchId: batch.id, className: name, batchName: batch.name };
    const booked = { ...names, start, end: start + minutes * MINUTE, cancelled, line };
    this.list(booked, due?.start ?? start);
    this.occupy(booked);
  }

  /** The same lesson, even if it has been moved or cancelled since. */
  twinOf({ booking, start, due, cancelled }: Lesson): Booked | undefined {
    const ofClass = this.byClass.get(classKey(booking.batch.id, booking.name));
    const twin = ofClass?.get(due?.start ?? start) ?? ofClass?.get(start);
    return twin?.stored?.isGap && !cancelled && !due ? undefined : twin;
  }

  hasStoredClass({ batch, name }: Booking): boolean {
    const [first] = this.byClass.get(classKey(batch.id, name))?.values() ?? [];
    return first?.stored !== undefined;
  }

  /** What a teacher or a batch is doing during a lesson. */
  overlapping(ownerId: string, { start, minutes }: Lesson): Booked | undefined {
    const end = start + minutes * MINUTE;
    const days = this.byOwner.get(ownerId);
    const near = daysTouched(start, end).flatMap((day) => days?.get(day) ?? []);
    return near.find((other) => other.start < end && other.end > start);
  }

  private list(booked: Booked, originalStart: number): void {
    const key = classKey(booked.batchId, booked.className);
    const ofClass = this.byClass.get(key) ?? new Map<number, Booked>();
    this.byClass.set(key, ofClass);
    for (const instant of [originalStart, booked.start]) {
      if (!booked.stored?.isGap || !ofClass.has(instant)) ofClass.set(instant, booked);
    }
  }

  private occupy(booked: Booked): void {
    for (const ownerId of [booked.teacherId, booked.batchId]) {
      const days = this.byOwner.get(ownerId) ?? new Map<number, Booked[]>();
      this.byOwner.set(ownerId, days);
      for (const day of daysTouched(booked.start, booked.end)) {
        days.set(day, [...(days.get(day) ?? []), booked]);
      }
    }
  }
}

function daysTouched(start: number, end: number): number[] {
  const [first, last] = [Math.floor(start / DAY), Math.floor(end / DAY)];
  return first === last ? [first] : [first, last];
}

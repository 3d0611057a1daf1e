import { listText } from '../../../../languages/dates';
import { msg } from '../../../../languages/server';
import { dayOf } from '../../../platform/time';
import { MAX_BATCH_SIZE } from '../../batches';
import { earlierOf } from '../../classes';
import type { Timetable } from '../entry';
import type { Target } from '../match/batches';
import { matchEntries } from '../match/bookings';
import { newLessons } from './checks';
import { draftClasses, type Draft } from './drafts';
import { planHolidays, type PlannedHoliday } from './holidays';
import { bookableLessons, listLessons } from './lessons';
import type { Listing } from './listing';
import type { Planning } from './planning';

/** A batch to make, or students to enrol in one. */
export interface Intake {
  batch: Target;
  /** The first day of a new batch. */
  from: string;
  studentIds: Set<string>;
  lines: number[];
}

export interface Plan {
  intakes: Intake[];
  holidays: PlannedHoliday[];
  classes: Draft[];
}

/** Decides all that an import would do, and notes each line's outcome. It writes nothing. */
export async function planImport(planning: Planning, { entries, allDayEvents }: Timetable): Promise<Plan> {
  const listed = await listLessons(planning, await matchEntries(planning, entries));
  const holidays = await planHolidays(planning, allDayEvents);
  const bookableOf = bookableLessons(planning, holidays);
  const bookable = await planning.outcomes.each(listed, (listing) => {
    const lessons = bookableOf(listing);
    return lessons.length > 0 ? { ...listing, lessons } : undefined;
  });
  const fresh = await newLessons(planning, bookable);
  return {
    intakes: await planIntakes(planning, fresh),
    holidays: holidays.added,
    classes: await draftClasses(
      planning,
      holidays,
      fresh.flatMap(({ lessons }) => lessons),
    ),
  };
}

async function planIntakes(
  { outcomes, actor, now }: Planning,
  listings: readonly Listing[],
): Promise<Intake[]> {
  const today = dayOf(now, actor.school.timeZone);
  const intakes = new Map<Target, Intake>();
  await outcomes.each(listings, (listing) => {
    const { batch, students } = listing.booking;
    const isHeld = listing.lessons.some(({ cancelled }) => !cancelled);
    if (!isHeld && listing.lessons.length > 0) return;
    const intake = intakes.get(batch) ?? { batch, from: today, studentIds: new Set(), lines: [] };
    if (batch.isNew && !intakes.has(batch)) outcomes.tell(listing, msg('Its batch is new.'));

    const wanting = students.filter(({ id }) => !batch.studentIds.includes(id) && !intake.studentIds.has(id));
    const joining = wanting.slice(
      0,
      Math.max(0, MAX_BATCH_SIZE - batch.studentIds.length - intake.studentIds.size),
    );
    if (joining.length < wanting.length) {
      outcomes.warn(
        listing,
        msg('The batch is full, at {limit, number} students.', { limit: MAX_BATCH_SIZE }),
      );
    }
    if (joining.length > 0) {
      outcomes.tell(listing, msg('Enrols {names}.', { names: listText(joining.map(({ name }) => name)) }));
      if (!isHeld) outcomes.set(listing, { outcome: 'updated' });
    }
    if (!batch.isNew && joining.length === 0) return;

    for (const { id } of joining) intake.studentIds.add(id);
    intake.from = listing.lessons.map(({ day }) => day).reduce(earlierOf, intake.from);
    intake.lines.push(listing.line);
    intakes.set(batch, intake);
  });
  return [...intakes.values()];
}

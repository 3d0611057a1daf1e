import { instantText } from '../../../../languages/dates';
import { msg, type Message } from '../../../../languages/server';
import { groupBy } from '../../../platform/group-by';
import { quote } from '../../../platform/sheets/report';
import { MINUTE } from '../../../platform/time';
import { intervalOf, readApprovedLeave } from '../../availability';
import { LineFault } from '../entry';
import { Diary, type Booked } from './diary';
import type { Lesson, Listing } from './listing';
import type { Planning } from './planning';

const ALL_TIME = { start: 0, end: Date.UTC(2200, 0) };

/**
 * Compares each line, in order, with the timetable and with the lines before it. Answers the lessons that are new. A
 * teacher who is busy refuses the whole line, as in the class form.
 */
export async function newLessons(planning: Planning, listings: readonly Listing[]): Promise<Listing[]> {
  const { db, outcomes } = planning;
  const diary = await Diary.read(planning, listings);
  const leaveOf = groupBy(await readApprovedLeave(db, ALL_TIME), ({ teacherId }) => teacherId);

  return outcomes.each(listings, (listing) => {
    const { batch, teacher } = listing.booking;
    const lessons = withoutKnown(planning, diary, listing);
    const held = lessons.filter(({ cancelled }) => !cancelled);
    const clash = describeClash(diary, teacher.id, held);
    if (clash) {
      throw new LineFault(msg('{teacher} is already teaching. {clash}', { teacher: teacher.name, clash }));
    }
    assertApart(held);

    const overlap = describeClash(diary, batch.id, held);
    if (overlap) outcomes.warn(listing, msg('The batch has two classes at once.'), overlap);
    const sharedId = batch.sharedWith.find((id) => held.some((lesson) => diary.overlapping(id, lesson)));
    const elsewhere = sharedId && describeClash(diary, sharedId, held);
    if (elsewhere) outcomes.warn(listing, msg('Some of its students have another class then.'), elsewhere);
    const leave = (leaveOf.get(teacher.id) ?? []).map(intervalOf);
    const uncovered = held.filter(({ start, minutes }) =>
      leave.some((away) => away.start < start + minutes * MINUTE && away.end > start),
    );
    if (uncovered.length > 0) {
      outcomes.warn(
        listing,
        msg('Lessons that fall in the teacher’s leave, and need cover: {count}.', {
          count: uncovered.length,
        }),
      );
    }
    if (held.length > 0 && diary.hasStoredClass(listing.booking)) {
      outcomes.warn(
        listing,
        msg('The batch already has a class called {name}. This adds another.', { name: quote(listing.name) }),
      );
    }

    for (const lesson of lessons) diary.add(lesson);
    if (held.length > 0) outcomes.set(listing, { outcome: 'created', meetings: held.length });
    else if (lessons.length > 0) outcomes.tell(listing, msg('It is cancelled.'));
    return { ...listing, lessons };
  });
}

/** An import never edits a class. Within the dates of one that a weekly line has already made, the line adds nothing. */
function withoutKnown({ outcomes }: Planning, diary: Diary, listing: Listing): Lesson[] {
  const { booking, lessons } = listing;
  const twins = lessons.map((lesson) => diary.twinOf(lesson));
  const twin = twins.find((found) => found !== undefined);
  if (!twin) return lessons;
  if (twin.line && twin.teacherId !== booking.teacher.id) {
    throw new LineFault(msg('Line {line} gives this lesson to another teacher.', { line: twin.line }));
  }

  const classDates = [...new Map(twins.map((found) => [found?.stored?.from, found?.stored])).values()];
  const isCovered = ({ day, due }: Lesson): boolean =>
    due !== undefined && classDates.some((dates) => dates && dates.from <= day && day <= dates.until);
  // A number of weeks that is counted from tomorrow would reach further each time that the file is imported.
  const slides = booking.needsFirstDay && !booking.needsLastDay;
  const fresh = lessons.filter((lesson, index) => !slides && !twins[index] && !isCovered(lesson));
  const differing = lessons.filter((lesson, index) => {
    const found = twins[index];
    return found ? !isAlike(lesson, found) : !lesson.cancelled && isCovered(lesson);
  });

  outcomes.tell(
    listing,
    twin.line ? msg('It repeats line {line}.', { line: twin.line }) : msg('It is in the timetable already.'),
  );
  if (differing.length > 0) {
    outcomes.warn(
      listing,
      msg('Lessons that differ there, and are left as they are: {count}.', { count: differing.length }),
    );
  }
  return fresh.some(({ cancelled }) => !cancelled) ? fresh : [];
}

function isAlike({ start, minutes, cancelled, booking }: Lesson, twin: Booked): boolean {
  if (cancelled || twin.cancelled) return cancelled === twin.cancelled;
  return (
    twin.start === start && twin.end === start + minutes * MINUTE && twin.teacherId === booking.teacher.id
  );
}

function describeClash(diary: Diary, ownerId: string, lessons: readonly Lesson[]): Message | undefined {
  const [first, ...others] = lessons.filter((lesson) => diary.overlapping(ownerId, lesson));
  const other = first && diary.overlapping(ownerId, first);
  if (!first || !other) return undefined;
  const when = instantText(new Date(first.start).toISOString(), first.booking.timeZone);
  const what = other.line
    ? msg('{name} (line {line})', { name: other.className, line: other.line })
    : `${other.className} (${other.batchName})`;
  return msg(
    'It clashes with {what} on {when}{more, plural, =0 {} one {, and on # more date} other {, and on # more dates}}.',
    { what, when, more: others.length },
  );
}

/** An instance may have been moved onto another. */
function assertApart(lessons: readonly Lesson[]): void {
  for (const [index, { start, booking }] of lessons.entries()) {
    const previous = lessons[index - 1];
    if (!previous || previous.start + previous.minutes * MINUTE <= start) continue;
    throw new LineFault(
      msg('Two of its lessons overlap on {when}.', {
        when: instantText(new Date(start).toISOString(), booking.timeZone),
      }),
    );
  }
}

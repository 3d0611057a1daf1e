import { groupBy } from '../../../platform/group-by';
import { DAY } from '../../../platform/time';
import type { WallClock } from '../../../platform/wall-clock';
import { dayAt, mondayOf, weekdayOf, type Slot } from '../../classes';
import type { Due } from '../entry';
import type { Booking } from '../match/bookings';
import { LONGEST_CLASS } from './lessons';
import type { Lesson } from './listing';

const WEEK = 7 * DAY;
/** After a longer break, lessons at the same time are another term's. */
const LONGEST_BREAK = 6 * WEEK;

type DueLesson = Lesson & { due: Due };

/** One teacher's lessons in one weekly slot, from its first day to its last. */
export interface Run {
  booking: Booking;
  slot: Slot;
  from: string;
  until: string;
  lessons: DueLesson[];
}

interface Folding {
  clock: WallClock;
  /** Whether a week that has no lesson needs a cancelled meeting, so that a later edit of the class does not fill it. */
  marksGap: (start: number) => boolean;
}

/** Finds the weekly runs among lessons that could be one class's. Those that belong to none are `loose`. */
export function findRuns(lessons: readonly Lesson[], folding: Folding): { runs: Run[]; loose: Lesson[] } {
  const stated = lessons.filter((lesson): lesson is DueLesson => lesson.due !== undefined);
  const statedRuns = [
    ...groupBy(stated, ({ booking, due }) => `${booking.line} ${slotKey(slotOf(due))}`).values(),
  ];

  const dated = lessons.filter(({ due }) => !due);
  const candidates = [...groupBy(asDue(dated, folding), runKey).values()]
    .flatMap(unbroken)
    .filter(isWeekly)
    .flatMap(runOf);
  // A few weeks with another teacher, in the middle of a run, are cover.
  const found = candidates.filter((run) => !candidates.some((other) => surrounds(other, run)));
  const taken = new Set(found.flatMap((run) => run.lessons.map(lessonKey)));
  const loose = dated.filter((lesson) => !lesson.cancelled && !taken.has(lessonKey(lesson)));

  const moved = fillGaps(found, loose, folding);
  const runs = [...statedRuns.flatMap(runOf), ...found].filter((run) =>
    run.lessons.some(({ cancelled }) => !cancelled),
  );
  return { runs, loose: loose.filter((lesson) => !moved.has(lesson)) };
}

export function slotKey({ weekday, time, minutes }: Slot): string {
  return `${weekday} ${time} ${minutes}`;
}

export function slotOf({ wallTime, minutes }: Omit<Due, 'start'>): Slot {
  return {
    weekday: weekdayOf(dayAt(wallTime)),
    time: new Date(wallTime).toISOString().slice(11, 16),
    minutes,
  };
}

const runKey = ({ booking, due }: DueLesson): string =>
  `${booking.teacher.id} ${due.wallTime % WEEK} ${due.minutes}`;
const lessonKey = ({ booking, start }: Lesson): string => `${booking.teacher.id} ${start}`;

/** In order, each in a slot of its own time. Of a cancelled lesson and one that took its place, the latter. */
function asDue(lessons: readonly Lesson[], { clock }: Folding): DueLesson[] {
  const heldLast = lessons.toSorted(
    (one, other) => one.start - other.start || Number(other.cancelled) - Number(one.cancelled),
  );
  return [...new Map(heldLast.map((lesson) => [lessonKey(lesson), lesson])).values()].map((lesson) => {
    const { start, minutes } = lesson;
    return { ...lesson, due: { wallTime: clock.wallTimeOf(start), start, minutes } };
  });
}

function unbroken(lessons: readonly DueLesson[]): DueLesson[][] {
  const stretches: DueLesson[][] = [];
  for (const lesson of lessons) {
    const stretch = stretches.at(-1);
    const since = (earlier?: DueLesson): number => lesson.due.wallTime - (earlier?.due.wallTime ?? 0);
    if (stretch && since(stretch.at(-1)) <= LONGEST_BREAK && since(stretch[0]) <= LONGEST_CLASS) {
      stretch.push(lesson);
    } else stretches.push([lesson]);
  }
  return stretches;
}

/** At least half of them follow the one before by a week. */
function isWeekly(lessons: readonly DueLesson[]): boolean {
  const steps = lessons.filter(({ due }, index) => due.wallTime - WEEK === lessons[index - 1]?.due.wallTime);
  return steps.length > 0 && 2 * steps.length >= lessons.length - 1;
}

function runOf(unsorted: readonly DueLesson[]): Run[] {
  const lessons = unsorted.toSorted((one, other) => one.due.start - other.due.start);
  const [first, last] = [lessons[0], lessons.at(-1)];
  if (!first || !last) return [];
  const days = { from: dayAt(first.due.wallTime), until: dayAt(last.due.wallTime) };
  return [{ booking: first.booking, slot: slotOf(first.due), ...days, lessons }];
}

function surrounds(outer: Run, inner: Run): boolean {
  return outer.from < inner.from && inner.until < outer.until && slotKey(outer.slot) === slotKey(inner.slot);
}

/** A loose lesson in a week that a run misses is that week's, covered or moved. Answers those that were placed. */
function fillGaps(runs: readonly Run[], loose: readonly Lesson[], { clock, marksGap }: Folding): Set<Lesson> {
  const looseByWeek = groupBy(loose, ({ day }) => mondayOf(day));
  const placed = new Set<Lesson>();
  for (const run of runs) {
    const { booking, slot, lessons } = run;
    const filled = new Set(lessons.map(({ due }) => due.wallTime));
    const [first = 0, last = 0] = [lessons[0]?.due.wallTime, lessons.at(-1)?.due.wallTime];
    for (let wallTime = first; wallTime < last; wallTime += WEEK) {
      if (filled.has(wallTime)) continue;
      const day = dayAt(wallTime);
      const due = { wallTime, start: clock.instantOf(wallTime), minutes: slot.minutes };
      const free = (looseByWeek.get(mondayOf(day)) ?? []).filter((lesson) => !placed.has(lesson));
      const standIn =
        free.find(({ start }) => start === due.start) ??
        free.find((lesson) => lesson.booking.teacher === booking.teacher);
      if (standIn) {
        placed.add(standIn);
        lessons.push({ ...standIn, due });
      } else if (marksGap(due.start)) {
        lessons.push({ booking, day, start: due.start, minutes: due.minutes, cancelled: true, due });
      }
    }
  }
  return placed;
}

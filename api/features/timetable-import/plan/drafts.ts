import { groupBy } from '../../../platform/group-by';
import { mapYielding } from '../../../platform/map-yielding';
import { DAY } from '../../../platform/time';
import { MAX_SLOTS, dayAt, laterOf, mondayOf, type Period } from '../../classes';
import { keyOfName } from '../match/batches';
import type { Booking } from '../match/bookings';
import type { Holidays } from './holidays';
import { LONGEST_CLASS } from './lessons';
import type { Lesson } from './listing';
import type { Planning } from './planning';
import { findRuns, slotKey, slotOf, type Run } from './runs';

/** A class that the import will add. Its batch, name and teacher are those of `booking`. */
export interface Draft {
  booking: Booking;
  from: string;
  until: string;
  periods: Period[];
  lessons: Lesson[];
}

const daysAfter = (day: string, days: number): string => dayAt(Date.parse(day) + days * DAY);

/** Folds lessons into as few classes as can express them. What none can becomes single meetings. */
export async function draftClasses(
  planning: Planning,
  holidays: Holidays,
  lessons: readonly Lesson[],
): Promise<Draft[]> {
  const now = Date.parse(planning.now);
  const byBooking = groupBy(lessons, ({ booking }) => String(booking.line));
  const bookings = [...byBooking.values()].flatMap(([first]) => first?.booking ?? []);

  const drafts = await mapYielding([...groupBy(bookings, courseKey).values()].flatMap(byRoom), (alike) => {
    const [first] = alike;
    if (!first) return [];
    const clock = planning.clockIn(first.timeZone);
    const marksGap = (start: number): boolean => start > now && !holidays.closes(first.batch, start);
    const { runs, loose } = findRuns(
      alike.flatMap(({ line }) => byBooking.get(String(line)) ?? []),
      { clock, marksGap },
    );
    const joinLink = alike.find((booking) => booking.joinLink)?.joinLink;

    const classes = [...groupBy(runs, ({ booking }) => booking.teacher.id).values()].flatMap(chained);
    const singles: Draft[] = [];
    for (const lesson of loose) {
      const { booking, day, start, minutes } = lesson;
      const home = classes.find(
        (draft) => draft.booking.teacher === booking.teacher && draft.from <= day && day <= draft.until,
      );
      const due = { wallTime: clock.wallTimeOf(start), start, minutes };
      if (home) home.lessons.push(lesson);
      else {
        singles.push(
          draftOf(booking, [
            { booking, slot: slotOf(due), from: day, until: day, lessons: [{ ...lesson, due }] },
          ]),
        );
      }
    }
    return [...classes, ...singles].map((draft) => ({ ...draft, booking: { ...draft.booking, joinLink } }));
  });
  return drafts.flat();
}

function courseKey({ batch, name, timeZone, subjectIds }: Booking): string {
  return [batch.id, keyOfName(name), timeZone, ...subjectIds].join(' ');
}

/** A class has one link. Where the lines have only one between them, it is also for those that have none. */
function byRoom(bookings: readonly Booking[]): Booking[][] {
  const links = new Set(bookings.flatMap(({ joinLink }) => joinLink ?? []));
  return [...groupBy(bookings, ({ joinLink }) => (links.size > 1 ? (joinLink ?? '') : '')).values()];
}

/** One teacher's runs make one class for as long as no week passes without any of them. */
function chained(runs: readonly Run[]): Draft[] {
  const chains: { booking: Booking; from: string; until: string; runs: Run[] }[] = [];
  for (const run of runs.toSorted((one, other) => one.from.localeCompare(other.from))) {
    const chain = chains.at(-1);
    const joins =
      chain &&
      mondayOf(run.from) <= daysAfter(chain.until, 7) &&
      Date.parse(run.until) - Date.parse(chain.from) <= LONGEST_CLASS &&
      new Set([run, ...chain.runs].map(({ slot }) => slotKey(slot))).size <= MAX_SLOTS;
    if (joins) {
      chain.runs.push(run);
      chain.until = laterOf(chain.until, run.until);
    } else chains.push({ booking: run.booking, from: run.from, until: run.until, runs: [run] });
  }
  return chains.map((chain) => draftOf(chain.booking, chain.runs));
}

/** A new period begins on the Monday of each week in which a slot comes or goes. The runs are in order. */
function draftOf(booking: Booking, runs: readonly Run[]): Draft {
  const from = runs[0]?.from ?? '';
  const until = runs.map((run) => run.until).reduce(laterOf);
  const spans = runs.map((run) => ({
    slot: run.slot,
    opens: daysAfter(run.from, -7) < from ? from : mondayOf(run.from),
    closes: daysAfter(run.until, 7) > until ? daysAfter(until, 1) : daysAfter(mondayOf(run.until), 7),
  }));

  const periods: Period[] = [];
  const days = new Set(spans.flatMap(({ opens, closes }) => [opens, closes]));
  for (const day of [...days].filter((boundary) => boundary <= until).sort()) {
    const open = spans.filter(({ opens, closes }) => opens <= day && day < closes);
    const slots = new Map(open.map(({ slot }) => [slotKey(slot), slot]));
    const previous = periods.at(-1)?.slots ?? [];
    if (previous.length === slots.size && previous.every((slot) => slots.has(slotKey(slot)))) continue;
    periods.push({
      from: day,
      teacherId: booking.teacher.id,
      slots: [...slots.values()],
      timeZone: booking.timeZone,
    });
  }
  return { booking, from, until, periods, lessons: runs.flatMap((run) => run.lessons) };
}

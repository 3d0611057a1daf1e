import { dayText } from '../../../../languages/dates';
import { msg, type Message } from '../../../../languages/server';
import { textOfIssue } from '../../../platform/problems';
import { tooLarge } from '../../../platform/refusals';
import { dateShape } from '../../../platform/shapes';
import { quote } from '../../../platform/sheets/report';
import { DAY, addDays, dayOf, showDay } from '../../../platform/time';
import { MAX_YEARS, dayAt, earlierOf, laterOf, minutesShape } from '../../classes';
import { endOfDay } from '../../school';
import { LineFault } from '../entry';
import type { Booking } from '../match/bookings';
import { MAX_MEETINGS } from '../shapes';
import type { Holidays } from './holidays';
import type { Lesson, Listing } from './listing';
import type { Planning } from './planning';

export const LONGEST_CLASS = MAX_YEARS * 365 * DAY;

/** Works out the lessons of each line, and refuses the file as soon as they are too many. */
export function listLessons(planning: Planning, bookings: readonly Booking[]): Promise<Listing[]> {
  const { outcomes, clockIn } = planning;
  const [firstDay, lastDay] = [askFirstDay(planning, bookings), askLastDay(planning, bookings)];
  let count = 0;

  return outcomes.each(bookings, (booking): Listing => {
    const { line, name, batch } = booking;
    if (booking.needsLastDay && !lastDay) {
      throw new LineFault(msg('It repeats without an end. Give it a last day.'));
    }
    const clock = clockIn(booking.timeZone);
    const from = laterOf(firstDay, batch.startDate ?? '');
    const until = earlierOf(lastDay ?? firstDay, batch.endDate ?? '9999');
    const times = booking.times({ clock, from, until });

    count += times.length;
    if (count > MAX_MEETINGS) {
      throw tooLarge(
        msg('A file may hold at most {limit, number} meetings. Split it, or give it fewer dates.', {
          limit: MAX_MEETINGS,
        }),
      );
    }
    if (times.length === 0) throw new LineFault(msg('No lesson falls between its first and its last day.'));
    for (const minutes of new Set(times.map((time) => time.minutes))) {
      const [problem] = minutesShape.safeParse(minutes).error?.issues ?? [];
      if (problem) {
        throw new LineFault(
          msg('It lasts {minutes} minutes. {rule}', { minutes, rule: textOfIssue(problem) }),
        );
      }
    }
    const lessons = times.map((time) => ({ ...time, booking, day: dayAt(clock.wallTimeOf(time.start)) }));
    if (![lessons[0], lessons.at(-1)].every((lesson) => dateShape.safeParse(lesson?.day).success)) {
      throw new LineFault(msg('Use a year from 1970 to 2199.'));
    }
    outcomes.set(booking, { when: describeWhen(planning, lessons) });
    return { line, name, booking, lessons };
  });
}

function askFirstDay({ questions, actor, now }: Planning, bookings: readonly Booking[]): string {
  const tomorrow = addDays(dayOf(now, actor.school.timeZone), 1);
  const example = bookings.find((booking) => booking.needsFirstDay);
  const text = msg('On which day do classes such as {name} begin? The file does not say.', {
    name: quote(example?.name ?? ''),
  });
  return (example && questions.askDate({ id: 'from', text, assumed: tomorrow })) ?? tomorrow;
}

/** Where all their batches end, they are taken to run as long. */
function askLastDay({ questions }: Planning, bookings: readonly Booking[]): string | undefined {
  const endless = bookings.filter((booking) => booking.needsLastDay);
  if (!endless[0]) return undefined;
  const ends = endless.map(({ batch }) => batch.endDate);
  return questions.askDate({
    id: 'until',
    text: msg('On which day do classes such as {name} end? The file does not say.', {
      name: quote(endless[0].name),
    }),
    assumed: ends.every((end) => end !== null) ? ends.reduce(laterOf) : undefined,
  });
}

function describeWhen({ clockIn }: Planning, lessons: readonly Lesson[]): string {
  const [first, last] = [lessons[0], lessons.at(-1)];
  if (!first || !last) return '';
  const { timeZone } = first.booking;
  const time = new Date(first.due?.wallTime ?? clockIn(timeZone).wallTimeOf(first.start))
    .toISOString()
    .slice(11, 16);
  const days = first.day === last.day ? showDay(first.day) : `${showDay(first.day)} – ${showDay(last.day)}`;
  return `${days}, ${time} ${timeZone}`;
}

/** Leaves out the lessons that cannot, or should not, be booked, and says so. */
export function bookableLessons(planning: Planning, holidays: Holidays): (listing: Listing) => Lesson[] {
  const { actor, outcomes } = planning;
  const { lockedThrough, timeZone } = actor.school;
  const firstOpen = lockedThrough ? Date.parse(endOfDay(lockedThrough, timeZone)) : -Infinity;
  const now = Date.parse(planning.now);

  return (listing) => {
    const { batch } = listing.booking;
    let { lessons } = listing;
    function leaveOut(isOut: (lesson: Lesson) => boolean): number {
      const count = lessons.filter((lesson) => !lesson.cancelled && isOut(lesson)).length;
      lessons = lessons.filter((lesson) => !isOut(lesson));
      return count;
    }
    function refuseOrWarn(count: number, why: Message): void {
      if (count > 0 && lessons.length === 0) throw new LineFault(why);
      if (count > 0) outcomes.warn(listing, why, msg('Lessons left out: {count}.', { count }));
    }

    const { startDate, endDate } = batch;
    const isOutside = (day: string): boolean => day < (startDate ?? day) || day > (endDate ?? day);
    if (startDate) {
      refuseOrWarn(
        leaveOut(({ day }) => day < startDate),
        msg('The batch starts on {day}.', { day: dayText(startDate) }),
      );
    }
    if (endDate) {
      refuseOrWarn(
        leaveOut(({ day }) => day > endDate),
        msg('The batch ends on {day}.', { day: dayText(endDate) }),
      );
    }
    refuseOrWarn(
      leaveOut(({ start }) => start < firstOpen),
      msg('The period through {day} is locked.', { day: dayText(lockedThrough ?? '') }),
    );

    // As in the class form, a holiday stops a series, but not a lesson that is booked for its very day.
    const closed = leaveOut(({ start, due }) => due?.start === start && holidays.closes(batch, start));
    if (closed > 0) outcomes.tell(listing, msg('Lessons left out for holidays: {count}.', { count: closed }));
    const past = leaveOut(({ start, cancelled }) => start <= now && (cancelled || !keepsPast(planning)));
    if (past > 0) outcomes.tell(listing, msg('Past lessons left out: {count}.', { count: past }));

    const span = (lessons.at(-1)?.start ?? 0) - (lessons[0]?.start ?? 0);
    if (span > LONGEST_CLASS + DAY && lessons.some(({ due }) => due)) {
      throw new LineFault(msg('A class runs for at most {limit, number} years.', { limit: MAX_YEARS }));
    }
    return lessons.map((lesson) =>
      lesson.due && isOutside(dayAt(lesson.due.wallTime)) ? { ...lesson, due: undefined } : lesson,
    );
  };
}

/** A program gets the file as it stands. A person must choose, since a year of history is a year of summaries to write. */
function keepsPast({ questions, options }: Planning): boolean {
  const answer = questions.ask({
    id: 'past',
    text: msg('Some lessons have already started. Add them too? Each would wait for its summary.'),
    options: [
      { value: 'skip', label: msg('Leave them out') },
      { value: 'keep', label: msg('Add them') },
    ],
    assumed: options.guided ? undefined : 'keep',
  });
  return answer === 'keep';
}

import { groupBy } from '../../../platform/group-by';
import { addDays } from '../../../platform/time';
import { latest, type Change } from '../changes/change';
import type { MeetingRow } from '../tables';
import { earlierOf, laterOf, mondayOf } from './days';
import type { DaysOff } from './days-off';
import { byStart, occurrencesOf, type Occurrence, type Span } from './occurrences';
import { pairWeek } from './pairing';
import { periodOn, sameTimes, teacherOn } from './periods';
import {
  followsSeries,
  isAhead,
  newMeeting,
  placedAt,
  slotDayOf,
  weekOccurrences,
  type Series,
} from './series';

export interface SeriesEdit {
  /** The class as it is, and as it will be. */
  current: Series;
  next: Series;
  meetings: readonly MeetingRow[];
  now: string;
  /** A new teacher also takes the moved meetings and make-ups on their days, but not a substitute's. */
  reassignMoved?: boolean;
  /** Neither version of the class meets on these. */
  daysOff?: DaysOff;
}

/** The occurrences of a week, before and after an edit. */
interface Week {
  was: Occurrence[];
  wanted: Occurrence[];
  meetings: MeetingRow[];
}

/**
 * What the difference between two versions of a class does to its meetings. A meeting that moves keeps its id, and
 * nothing is added to or moved into the past.
 */
export function planSeriesEdit(edit: SeriesEdit): Change[] {
  const from = firstRetimedDay(edit);
  const retimed = from ? retimedWeeks(edit, from).flatMap((week) => planWeek(edit, week, from)) : [];
  const retimedIds = new Set(retimed.map((change) => latest(change).id));

  const others = edit.meetings.filter((meeting) => !retimedIds.has(meeting.id) && isAhead(meeting, edit.now));
  const changes = [...retimed, ...others.flatMap((meeting) => planInPlace(edit, meeting))];
  return [...changes, ...refillLastWeek(edit, changes)];
}

/** The meetings that go ahead as they are, although the edit changes the teacher, the time or the end that they had. */
export function keptMeetings(edit: SeriesEdit, changes: readonly Change[]): MeetingRow[] {
  const { current, next, meetings, now } = edit;
  const from = firstRetimedDay(edit);
  const weeks = from ? retimedWeeks(edit, from) : [];
  const wanted = new Set(weeks.flatMap((week) => week.wanted.map(keyOf)));
  const dropped = weeks.flatMap((week) => week.was).filter((occurrence) => !wanted.has(keyOf(occurrence)));
  const droppedStarts = new Set(
    dropped.filter(({ slotDay }) => from && slotDay >= from).map((occurrence) => occurrence.startsAt),
  );
  const changedIds = new Set(changes.map((change) => latest(change).id));

  return meetings.filter((meeting) => {
    if (changedIds.has(meeting.id) || meeting.status === 'CANCELLED') return false;
    const outlasts = next.untilDate < current.untilDate && meeting.day > next.untilDate;
    const lostItsSlot = meeting.slotDay !== null && droppedStarts.has(meeting.originalStart);
    const newTeacher = newTeacherOn(edit, meeting.day);
    const keepsItsTeacher = newTeacher !== undefined && newTeacher !== meeting.teacherId;
    return (outlasts && meeting.startsAt > now) || lostItsSlot || keepsItsTeacher;
  });
}

function planWeek({ next, now }: SeriesEdit, { was, wanted, meetings }: Week, from: string): Change[] {
  const givesWay = (meeting: MeetingRow): boolean => !isAhead(meeting, now) || slotDayOf(meeting) < from;
  const pairsBefore = pairWeek(meetings, was, { givesWay });
  const isOrphan = (meeting: MeetingRow): boolean => givesWay(meeting) && !pairsBefore.has(meeting);

  // What is still to come before the new times begin is held as planned, and stands for nothing after them.
  const isSettled = (occurrence?: Occurrence): boolean =>
    occurrence !== undefined && occurrence.slotDay < from && occurrence.startsAt > now;
  const open = meetings.filter((meeting) => !isSettled(pairsBefore.get(meeting)));
  const pairs = pairWeek(
    open,
    wanted.filter((occurrence) => !isSettled(occurrence)),
    { givesWay, isOrphan },
  );

  const changes: Change[] = [];
  const unfilled = new Set(wanted.filter(({ slotDay, startsAt }) => slotDay >= from && startsAt > now));
  for (const before of open) {
    const occurrence = pairs.get(before);
    const follows = followsSeries(before, now);
    if (follows && slotDayOf(before) < from) continue;
    const canMoveThere = occurrence && unfilled.delete(occurrence);
    if (!follows) continue;

    if (!occurrence || occurrence.slotDay < from) changes.push({ before });
    else if (canMoveThere && keyOf(occurrence) !== keyOf(before)) {
      changes.push({ before, after: placedAt(next, before, occurrence) });
    }
  }
  return [...changes, ...[...unfilled].map((occurrence) => ({ after: newMeeting(next, occurrence) }))];
}

/** For a meeting that keeps its time: it may lie past the new last day, or have a new teacher. */
function planInPlace(edit: SeriesEdit, before: MeetingRow): Change[] {
  const { current, next, reassignMoved } = edit;
  // One that stands for a lesson within the class's dates is still owed, wherever it was moved to.
  const isCutOff = before.slotDay !== null && earlierOf(before.slotDay, before.day) > next.untilDate;
  if (isCutOff && next.untilDate < current.untilDate) return [{ before }];

  if (before.substitute || (before.changedAlone && !reassignMoved)) return [];
  const teacherId = newTeacherOn(edit, before.changedAlone ? before.day : slotDayOf(before));
  return teacherId && teacherId !== before.teacherId ? [{ before, after: { ...before, teacherId } }] : [];
}

/** A moved or covered meeting that a new last day cuts off may have stood for a slot earlier in its week. */
function refillLastWeek({ next, meetings, now, daysOff }: SeriesEdit, changes: readonly Change[]): Change[] {
  const monday = mondayOf(next.untilDate);
  const isInWeek = ({ slotDay }: MeetingRow): boolean => slotDay !== null && mondayOf(slotDay) === monday;
  if (!changes.some(({ before, after }) => !after && before.changedAlone && isInWeek(before))) return [];

  const changedIds = new Set(changes.map((change) => latest(change).id));
  const remaining = [
    ...meetings.filter(({ id }) => !changedIds.has(id)),
    ...changes.flatMap(({ after }) => after ?? []),
  ];
  const occurrences = weekOccurrences(next, monday).filter((occurrence) => !daysOff?.(occurrence));
  const pairs = pairWeek(remaining.filter(isInWeek), occurrences, {
    givesWay: (meeting) => !isAhead(meeting, now),
  });
  const filled = new Set(pairs.values());
  return occurrences
    .filter((occurrence) => !filled.has(occurrence) && occurrence.startsAt > now)
    .map((occurrence) => ({ after: newMeeting(next, occurrence) }));
}

function newTeacherOn({ current, next }: SeriesEdit, day: string): string | undefined {
  const teacherId = teacherOn(next, day);
  return teacherId === teacherOn(current, day) ? undefined : teacherId;
}

/** The first day on which the two versions differ in their slots, their zone, or whether the class still runs. */
function firstRetimedDay({ current, next }: SeriesEdit): string | undefined {
  const days = [...current.periods, ...next.periods]
    .map((period) => period.from)
    .filter((day) => !sameTimes(periodOn(current.periods, day), periodOn(next.periods, day)));
  if (current.untilDate !== next.untilDate) {
    days.push(addDays(earlierOf(current.untilDate, next.untilDate), 1));
  }
  return days.sort()[0];
}

/** Only weeks whose times differ are laid out again, so an edit never undoes what an earlier one decided elsewhere. */
function retimedWeeks(edit: SeriesEdit, from: string): Week[] {
  const { current, next, meetings } = edit;
  const [was, wanted] = [occurrencesByWeek(current, from, edit), occurrencesByWeek(next, from, edit)];
  const inSeries = meetings.filter((meeting) => meeting.slotDay !== null);
  const meetingsByWeek = groupBy(inSeries, (meeting) => mondayOf(slotDayOf(meeting)));
  const timesOf = (occurrences: readonly Occurrence[]): string =>
    occurrences.flatMap((occurrence) => (occurrence.slotDay < from ? [] : keyOf(occurrence))).join();

  return [...new Set([...was.keys(), ...wanted.keys()])]
    .map((monday) => ({
      was: was.get(monday) ?? [],
      wanted: wanted.get(monday) ?? [],
      meetings: meetingsByWeek.get(monday) ?? [],
    }))
    .filter((week) => timesOf(week.was) !== timesOf(week.wanted));
}

/**
 * The first week is taken whole. Its past is read as if the slots of `from` had held all week, so that a lesson that
 * was given on Monday is not given again on the class's new Friday.
 */
function occurrencesByWeek(
  series: Series,
  from: string,
  { now, daysOff }: SeriesEdit,
): Map<string, Occurrence[]> {
  const { periods, fromDate, untilDate } = series;
  const first = laterOf(mondayOf(from), fromDate);
  const past = occurrencesOf(
    [periodOn(periods, from)],
    first,
    earlierOf(addDays(from, -1), untilDate),
  ).filter(({ startsAt }) => startsAt <= now);
  const rest = occurrencesOf(periods, first, untilDate).filter(
    ({ slotDay, startsAt }) => slotDay >= from || startsAt > now,
  );
  const held = [...past, ...rest].filter((occurrence) => !daysOff?.(occurrence));
  return groupBy(held.sort(byStart), (occurrence) => mondayOf(occurrence.slotDay));
}

function keyOf({ startsAt, endsAt }: Span): string {
  return `${startsAt} ${endsAt}`;
}

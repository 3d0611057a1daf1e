import { randomUUID } from 'node:crypto';
import { Temporal } from 'temporal-polyfill';
import { groupBy } from '../../../platform/group-by';
import { addDays, dayOf } from '../../../platform/time';
import type { Change } from '../changes/change';
import type { ClassRow, MeetingRow } from '../tables';
import { occurrencesOf, type Occurrence, type Span } from './occurrences';

type Series = Omit<ClassRow, 'name' | 'platform' | 'joinLink' | 'details' | 'archived'>;

interface Edit {
  now: string;
  /** The first day that is laid out afresh from the series' slots, if any is. */
  slotsFrom?: string;
  /** The first day on which the series' teacher takes over, if the teacher changes. */
  teacherFrom?: string;
}

interface Pair {
  meeting?: MeetingRow;
  occurrence?: Occurrence;
}

/** The class's own teacher on a day. */
export function teacherOn(series: Pick<Series, 'teacherId' | 'earlierTeachers'>, day: string): string {
  return (series.earlierTeachers.find(({ before }) => day < before) ?? series).teacherId;
}

/** The series with a new teacher from a day on, which replaces any handover that was arranged for later. */
export function handedOver<Given extends Series>(series: Given, teacherId: string, from: string): Given {
  const earlier = series.earlierTeachers.filter(({ before }) => before < from);
  const outgoing = { teacherId: teacherOn(series, addDays(from, -1)), before: from };
  return { ...series, teacherId, earlierTeachers: [...earlier, outgoing] };
}

export function newMeeting(series: Series, span: Span & { slotDay: string | null }): MeetingRow {
  const place = placed(series, span);
  return {
    ...place,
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
    makesUpForId: null,
    changedAlone: false,
    substitute: false,
    version: 1,
  };
}

export function planNewSeries(series: Series): Change[] {
  return occurrencesFrom(series, series.fromDate).map((occurrence) => ({
    after: newMeeting(series, occurrence),
  }));
}

/**
 * What an edit does to a class's meetings, given by start. `series` is the class as it will be. A meeting
 * that moves keeps its id, and nothing is added to or moved into the past.
 */
export function planSeriesEdit(series: Series, meetings: readonly MeetingRow[], edit: Edit): Change[] {
  const { now, slotsFrom, teacherFrom } = edit;
  const inSeries = meetings.filter((meeting) => meeting.slotDay !== null);

  function add(occurrence: Occurrence | undefined): Change[] {
    return occurrence && occurrence.startsAt > now ? [{ after: newMeeting(series, occurrence) }] : [];
  }

  function keep(before: MeetingRow, occurrence?: Occurrence): Change[] {
    const timed =
      occurrence && occurrence.startsAt > now ? { ...before, ...placed(series, occurrence) } : before;
    const day = slotDayOf(timed);
    const reassigned = timed !== before || (teacherFrom !== undefined && day >= teacherFrom);
    const after = reassigned ? { ...timed, teacherId: teacherOn(series, day) } : timed;
    const differs = (['startsAt', 'endsAt', 'day', 'teacherId'] as const).some(
      (key) => after[key] !== before[key],
    );
    return differs ? [{ before, after }] : [];
  }

  if (!slotsFrom) return inSeries.flatMap((meeting) => (followsSeries(meeting, now) ? keep(meeting) : []));

  // Whole weeks are paired, since a meeting early in the week may stand for a slot that is now late in it.
  const occurrences = occurrencesFrom(series, mondayOf(slotsFrom));
  return pairByWeek(inSeries, occurrences).flatMap(({ meeting, occurrence }): Change[] => {
    const wanted = occurrence && occurrence.slotDay >= slotsFrom ? occurrence : undefined;
    if (!meeting) return add(wanted);
    if (!followsSeries(meeting, now)) return [];
    if (slotDayOf(meeting) < slotsFrom) return [...keep(meeting), ...add(wanted)];
    return wanted ? keep(meeting, wanted) : [{ before: meeting }];
  });
}

function followsSeries(meeting: MeetingRow, now: string): boolean {
  return meeting.startsAt > now && meeting.status === 'SCHEDULED' && !meeting.changedAlone;
}

function pairByWeek(meetings: readonly MeetingRow[], occurrences: readonly Occurrence[]): Pair[] {
  const inSlotOrder = meetings.toSorted((one, other) => one.originalStart.localeCompare(other.originalStart));
  const meetingsByWeek = groupBy(inSlotOrder, (meeting) => mondayOf(slotDayOf(meeting)));
  const occurrencesByWeek = groupBy(occurrences, (occurrence) => mondayOf(occurrence.slotDay));
  const weeks = new Set([...meetingsByWeek.keys(), ...occurrencesByWeek.keys()]);
  return [...weeks].flatMap((week) =>
    pair(meetingsByWeek.get(week) ?? [], occurrencesByWeek.get(week) ?? []),
  );
}

/** Slots have no names, so each of a week's meetings takes the likeliest: its own time, its own day, or the next. */
const LIKENESSES: ((meeting: MeetingRow, occurrence: Occurrence) => boolean)[] = [
  (meeting, occurrence) => meeting.originalStart === occurrence.startsAt,
  (meeting, occurrence) => meeting.slotDay === occurrence.slotDay,
  () => true,
];

function pair(meetings: readonly MeetingRow[], occurrences: readonly Occurrence[]): Pair[] {
  const pairs: (Pair & { meeting: MeetingRow })[] = meetings.map((meeting) => ({ meeting }));
  const free = new Set(occurrences);
  for (const alike of LIKENESSES) {
    for (const open of pairs) {
      open.occurrence ??= [...free].find((occurrence) => alike(open.meeting, occurrence));
      if (open.occurrence) free.delete(open.occurrence);
    }
  }
  return [...pairs, ...[...free].map((occurrence) => ({ occurrence }))];
}

function occurrencesFrom({ slots, timeZone, fromDate, untilDate }: Series, day: string): Occurrence[] {
  return occurrencesOf({ slots, timeZone, from: day > fromDate ? day : fromDate, until: untilDate });
}

function placed(
  { timeZone }: Series,
  { startsAt, endsAt, slotDay }: Span & { slotDay: string | null },
): Pick<MeetingRow, 'startsAt' | 'endsAt' | 'originalStart' | 'day' | 'slotDay'> {
  return { startsAt, endsAt, originalStart: startsAt, day: dayOf(startsAt, timeZone), slotDay };
}

function slotDayOf(meeting: MeetingRow): string {
  return meeting.slotDay ?? meeting.day;
}

function mondayOf(day: string): string {
  return addDays(day, 1 - Temporal.PlainDate.from(day).dayOfWeek);
}

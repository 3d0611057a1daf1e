import type { Transaction } from '../../../platform/actions/transaction';
import { addDays } from '../../../platform/time';
import { holidayAt, readHolidaysOfBatch, type BatchHoliday, type LockedHoliday } from '../../availability';
import type { Batch } from '../../batches';
import type { Change } from '../changes/change';
import { asRestored } from '../meetings/restoration';
import { daysBetween, mondayOf } from '../schedule/days';
import type { Occurrence } from '../schedule/occurrences';
import { pairWeek } from '../schedule/pairing';
import { reinstated } from '../schedule/reinstate';
import { newMeeting, weekOccurrences } from '../schedule/series';
import { readClassRow } from '../series/rows';
import type { ClassRow, MeetingRow } from '../tables';

/** What would become of a holiday's upcoming meetings without it. */
export interface Reopening {
  /** Those that it cancelled, restored, and those that classes have left out since, added. */
  changes: Change[];
  /** Those that another holiday covers too, with its id. */
  stillOff: { id: string; holidayId: string }[];
  /** How many have been made up, or have lost their place in their class. */
  obstructed: number;
}

interface ClassOnHoliday {
  series: ClassRow;
  meetings: MeetingRow[];
  holiday: BatchHoliday;
  otherHolidays: BatchHoliday[];
  now: string;
}

export async function planReopening(
  tx: Transaction,
  { holiday, batches }: LockedHoliday,
): Promise<Reopening> {
  // A class's days may be a day apart from its batch's.
  const days = daysBetween(addDays(holiday.from, -1), addDays(holiday.until, 1));
  const mondays = [...new Set(days.map(mondayOf))];

  const plans: Reopening[] = [];
  for (const batch of batches) {
    for (const subject of await lockClassesOf(tx, batch, holiday.id)) {
      const plan = planRestorations(subject);
      const added = mondays
        .flatMap((monday) => leftOutInWeek(subject, monday))
        .map((occurrence) => ({ after: newMeeting(subject.series, occurrence) }));
      plans.push({ ...plan, changes: [...plan.changes, ...added] });
    }
  }
  return {
    changes: plans.flatMap((plan) => plan.changes),
    stillOff: plans.flatMap((plan) => plan.stillOff),
    obstructed: plans.reduce((sum, plan) => sum + plan.obstructed, 0),
  };
}

function planRestorations({ series, meetings, holiday, otherHolidays, now }: ClassOnHoliday): Reopening {
  const plan: Reopening = { changes: [], stillOff: [], obstructed: 0 };
  for (const before of meetings) {
    if (before.holidayId !== holiday.id || before.startsAt <= now) continue;
    const placed = reinstated(series, before, meetings, now);
    const other = placed && holidayAt(otherHolidays, placed.startsAt);
    if (!placed || isReplaced(before, meetings)) plan.obstructed += 1;
    else if (other) plan.stillOff.push({ id: before.id, holidayId: other.id });
    else plan.changes.push({ before, after: asRestored(placed) });
  }
  return plan;
}

/** Whether its lesson is given by another meeting: its make-up or, for a make-up, the original or another one. */
function isReplaced({ id, makesUpForId }: MeetingRow, meetings: readonly MeetingRow[]): boolean {
  return meetings.some((other) => {
    if (other.status === 'CANCELLED') return false;
    if (other.id === makesUpForId) {
      return other.status !== 'TEACHER_NO_SHOW' && other.status !== 'STUDENT_NO_SHOW';
    }
    return other.makesUpForId !== null && [id, makesUpForId].includes(other.makesUpForId);
  });
}

function leftOutInWeek(subject: ClassOnHoliday, monday: string): Occurrence[] {
  const { series, meetings, holiday, otherHolidays, now } = subject;
  const occurrences = weekOccurrences(series, monday);
  const inWeek = meetings.filter(({ slotDay }) => slotDay !== null && mondayOf(slotDay) === monday);
  const pairs = pairWeek(inWeek, occurrences, { givesWay: ({ status }) => status === 'CANCELLED' });
  const filled = new Set(pairs.values());
  return occurrences
    .filter((occurrence) => !filled.has(occurrence) && occurrence.startsAt > now)
    .filter(({ startsAt }) => holidayAt([holiday], startsAt) && !holidayAt(otherHolidays, startsAt));
}

async function lockClassesOf(
  { db, now }: Transaction,
  batch: Batch,
  holidayId: string,
): Promise<ClassOnHoliday[]> {
  const holidays = await readHolidaysOfBatch(db, batch);
  const holiday = holidays.find(({ id }) => id === holidayId);
  if (!holiday || holiday.end <= Date.parse(now)) return [];
  const otherHolidays = holidays.filter((other) => other !== holiday);

  const running = await db
    .selectFrom('classes')
    .select('id')
    .where('batchId', '=', batch.id)
    .where('archived', '=', false)
    .execute();
  const classes: ClassOnHoliday[] = [];
  for (const { id } of running) {
    const ofClass = db.selectFrom('meetings').selectAll().where('classId', '=', id);
    const meetings = await ofClass.orderBy('id').forNoKeyUpdate().execute();
    classes.push({ series: await readClassRow(db, id), meetings, holiday, otherHolidays, now });
  }
  return classes;
}

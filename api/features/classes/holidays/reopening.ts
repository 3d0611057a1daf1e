import type { Transaction } from '../../../platform/actions/transaction';
import type { Db } from '../../../platform/db/database';
import { addDays } from '../../../platform/time';
import { holidayAt, readHolidaysOfBatch, type BatchHoliday, type LockedHoliday } from '../../availability';
import { coversDay, type Batch, type EnrolmentDates } from '../../batches';
import type { Change } from '../changes/change';
import { replacementOf } from '../meetings/make-ups';
import { asRestored, withoutDepartedSubstitute } from '../meetings/restoration';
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
  /** Those that another holiday covers too. */
  stillOff: { meeting: MeetingRow; holiday: BatchHoliday }[];
  /** How many have been made up, or have lost their place in their class or batch. */
  obstructed: number;
}

interface ClassOnHoliday {
  series: ClassRow;
  meetings: MeetingRow[];
  holiday: BatchHoliday;
  otherHolidays: BatchHoliday[];
  /** A batch's dates may be cut short past meetings that are cancelled or left out. */
  batchDays: EnrolmentDates;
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
      const plan = await planRestorations(tx.db, subject);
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

async function planRestorations(db: Db, subject: ClassOnHoliday): Promise<Reopening> {
  const { series, meetings, holiday, otherHolidays, batchDays, now } = subject;
  // Where it holds both a meeting and that meeting's make-up, only the meeting comes back.
  const cancelled = meetings
    .filter(({ holidayId, startsAt }) => holidayId === holiday.id && startsAt > now)
    .sort((one, other) => Number(one.makesUpForId !== null) - Number(other.makesUpForId !== null));

  const plan: Reopening = { changes: [], stillOff: [], obstructed: 0 };
  let asPlanned = meetings;
  for (const before of cancelled) {
    const placed = reinstated(series, before, meetings, now);
    if (!placed || !coversDay(batchDays, placed.day) || replacementOf(before, asPlanned)) {
      plan.obstructed += 1;
      continue;
    }
    const other = holidayAt(otherHolidays, placed.startsAt);
    if (other) {
      plan.stillOff.push({ meeting: before, holiday: other });
      continue;
    }
    const after = asRestored(await withoutDepartedSubstitute(db, series, placed));
    plan.changes.push({ before, after });
    asPlanned = asPlanned.with(meetings.indexOf(before), after);
  }
  return plan;
}

function leftOutInWeek(subject: ClassOnHoliday, monday: string): Occurrence[] {
  const { series, meetings, holiday, otherHolidays, batchDays, now } = subject;
  const occurrences = weekOccurrences(series, monday);
  const inWeek = meetings.filter(({ slotDay }) => slotDay !== null && mondayOf(slotDay) === monday);
  const pairs = pairWeek(inWeek, occurrences, { givesWay: ({ status }) => status === 'CANCELLED' });
  const filled = new Set(pairs.values());
  return occurrences
    .filter((occurrence) => !filled.has(occurrence) && occurrence.startsAt > now)
    .filter(({ day }) => coversDay(batchDays, day))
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
  const batchDays = { from: batch.startDate, until: batch.endDate };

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
    classes.push({ series: await readClassRow(db, id), meetings, holiday, otherHolidays, batchDays, now });
  }
  return classes;
}

import type { Db } from '../../platform/db/database';
import { isAnyOf } from '../../platform/db/expressions';
import { groupBy } from '../../platform/group-by';
import { mapYielding } from '../../platform/map-yielding';
import { DAY } from '../../platform/time';
import type { Interval } from '../availability';
import { coversDay, type EnrolmentDates } from '../batches';
import { dayAt } from '../classes';
import type { CandidateClasses } from './candidates';
import { chunksFor, readMeetingTimes } from './meeting-times';
import type { TimeSearch } from './shapes';

/** An active student's stay in the batch for which a time is sought. */
interface Stay extends EnrolmentDates {
  studentId: string;
  timeZone: string;
}

/** Those that touch the days of a search. */
export async function readStays(db: Db, batchId: string, { from, until }: TimeSearch): Promise<Stay[]> {
  const stays = await db
    .selectFrom('enrolments')
    .innerJoin('users', 'users.id', 'enrolments.studentId')
    .select(['studentId', 'timeZone', 'fromDate as from', 'untilDate as until'])
    .where('batchId', '=', batchId)
    .where('active', '=', true)
    .execute();
  return stays.filter((stay) => stay.from <= until && (stay.until ?? from) >= from);
}

/**
 * A student is busy at the meetings of every batch that they are enrolled in on the meeting's day. That matters to a
 * new class only on the days of their stay in its batch.
 */
export async function ruleOutStudentsMeetings(
  db: Db,
  classes: CandidateClasses,
  stays: readonly Stay[],
  range: Interval,
): Promise<void> {
  const staysOf = groupBy(stays, ({ studentId }) => studentId);
  const enrolments = await db
    .selectFrom('enrolments')
    .select(['batchId', 'studentId', 'fromDate as from', 'untilDate as until'])
    .where(isAnyOf('studentId', [...staysOf.keys()]))
    .execute();
  const enrolmentsIn = groupBy(enrolments, ({ batchId }) => batchId);

  for (const batchIds of chunksFor([...enrolmentsIn.keys()], range)) {
    for (const [batchId, meetings] of await readMeetingTimes(db, 'batchId', batchIds, range)) {
      const enrolled = enrolmentsIn.get(batchId) ?? [];
      await mapYielding(meetings, ([start, end, daysSince1970]) => {
        const meetingDay = dayAt(daysSince1970 * DAY);
        const isAnyoneAtBoth = (day: string): boolean =>
          enrolled.some(
            (enrolment) =>
              coversDay(enrolment, meetingDay) &&
              staysOf.get(enrolment.studentId)?.some((stay) => coversDay(stay, day)),
          );
        classes.ruleOut({ start, end }, isAnyoneAtBoth);
      });
    }
  }
}

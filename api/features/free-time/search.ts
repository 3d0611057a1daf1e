import { msg } from '../../../languages/server';
import type { Db } from '../../platform/db/database';
import { groupBy } from '../../platform/group-by';
import { badField, badInput } from '../../platform/refusals';
import { DAY, MINUTE } from '../../platform/time';
import { assertWithinTwoYears, readHolidaysOfBatch, type Interval } from '../availability';
import {
  assertInOrder,
  assertNotArchived,
  assertWithinBatch,
  readBatch,
  type Batch,
  type Viewing,
} from '../batches';
import { endOfDay } from '../school';
import { CandidateClasses, layOutCandidates, type Candidate } from './candidates';
import { without } from './intervals';
import type { FreeTimes, TimeSearch } from './shapes';
import { readStays, ruleOutStudentsMeetings } from './students';
import { countTeachersWithoutHours, listTeachersWithHours, mapTeacherTimes } from './teachers';

const MAX_FREE_TIMES = 100_000;
/** No batch has this id, so its holidays are those of the whole school. */
const NO_BATCH_ID = '00000000-0000-0000-0000-000000000000';

/** For each teacher, the weekly starts at which a new class would meet no clash and no warning about hours. */
export async function findFreeTimes(db: Db, viewing: Viewing, search: TimeSearch): Promise<FreeTimes> {
  assertInOrder(search.from, search.until, 'until');
  assertWithinTwoYears(search.from, search.until, 'until');
  if (search.subjectId) await assertSubjectExists(db, search.subjectId);
  const batch = search.batchId ? await readOpenBatch(db, viewing, search.batchId, search) : undefined;
  const teachers = await listTeachersWithHours(db, search);
  const stays = batch ? await readStays(db, batch.id, search) : [];

  const range = rangeAround(search);
  const classes = await layOutClasses(db, search, batch);
  const { lockedThrough, timeZone: schoolZone } = viewing.actor.school;
  if (lockedThrough) {
    classes.ruleOut({ start: -Infinity, end: Date.parse(endOfDay(lockedThrough, schoolZone)) }, () => true);
  }
  if (stays.length > 0) await ruleOutStudentsMeetings(db, classes, stays, range);

  let found = 0;
  return {
    teachers: await mapTeacherTimes(db, teachers, range, ({ teacher, timeZone, hours, leave, meetings }) => {
      const slots = classes.fitting(without(hours, [...leave, ...meetings]));
      found += slots.length;
      if (found > MAX_FREE_TIMES) {
        throw badInput(
          msg('Over {limit, number} times are free. Choose a subject or some teachers.', {
            limit: MAX_FREE_TIMES,
          }),
        );
      }
      return { teacher, timeZone, slots };
    }),
    teachersWithoutHours: await countTeachersWithoutHours(db, search),
    studentTimeZones: [...new Set(stays.map(({ timeZone }) => timeZone))].sort(),
  };
}

/** Holds every meeting that starts on the days of a search, in any zone. */
function rangeAround({ from, until }: TimeSearch): Interval {
  return { start: Date.parse(from) - DAY, end: Date.parse(until) + 2 * DAY };
}

/** A series leaves out its batch's holidays, so nothing on them counts against it. A class of one meeting does not. */
async function layOutClasses(
  db: Db,
  search: TimeSearch,
  batch: Batch | undefined,
): Promise<CandidateClasses> {
  const holidays = await readHolidaysOfBatch(db, batch ?? { id: NO_BATCH_ID, timeZone: search.timeZone });
  const termTimes = without([rangeAround(search)], holidays);
  const isInTerm = ({ start }: Candidate): boolean =>
    termTimes.some((term) => term.start <= start && start < term.end);

  const classes = groupBy(await layOutCandidates(search), ({ weeklyStart }) => String(weeklyStart));
  const kept = [...classes.values()].flatMap((meetings) =>
    meetings.length > 1 ? meetings.filter(isInTerm) : meetings,
  );
  return new CandidateClasses(kept, search.minutes * MINUTE);
}

async function readOpenBatch(
  db: Db,
  viewing: Viewing,
  id: string,
  { from, until }: TimeSearch,
): Promise<Batch> {
  const batch = await readBatch(db, viewing, id);
  assertNotArchived(batch);
  assertWithinBatch(batch, from, 'from');
  assertWithinBatch(batch, until, 'until');
  return batch;
}

async function assertSubjectExists(db: Db, id: string): Promise<void> {
  const subject = db.selectFrom('subjects').select('id').where('id', '=', id);
  await subject.executeTakeFirstOrThrow(() => badField('subjectId', msg('That subject was not found.')));
}

import { sql } from 'kysely';
import { rolesWithAll, rolesWithAny } from '../../platform/access/permissions';
import type { Facts } from '../../platform/actions/facts';
import type { Transaction } from '../../platform/actions/transaction';
import { publishRecords } from '../../platform/events/records';
import {
  batchesOf,
  chatPartnersOf,
  coordinatorsOfSummaries,
  given,
  holdersOf,
  peopleOfBatches,
  readAudience,
  wardsOf,
  withGuardians,
} from './audiences';

// An event names records only where each of its audience may see all of them. Otherwise it says just their kind.

const MEMBERS = holdersOf(rolesWithAny('SCHOOL_MEMBER'));
const READERS_OF_EVERYONE = holdersOf([...rolesWithAll('USERS_LIST'), 'COORDINATOR']);
/** Through the timetable, or through the reports. */
const READERS_OF_EVERY_BATCH = holdersOf([
  ...rolesWithAll('TIMETABLE_SEE'),
  ...rolesWithAll('REPORT_ATTENDANCE'),
]);

/** To those who read these people's whole records. A student's record quotes their guardian's. */
export async function publishPeople(tx: Transaction, { userIds }: Facts['PeopleChanged']): Promise<void> {
  if (userIds.length === 0) return;
  const readersOfStudents = sql`${holdersOf(['ACCOUNTANT'])} and exists (
    select from users as changed where changed.id in (${given(userIds)}) and 'STUDENT' = any(changed.roles)
  )`;
  const families = withGuardians(given(userIds));
  const audience = await readAudience(tx, READERS_OF_EVERYONE, readersOfStudents, families, wardsOf(userIds));
  publishRecords(tx, 'PERSON', [], audience);
}

/** Their record no longer tells what they were, so it goes to all who list people. */
export async function publishDeletedPerson(tx: Transaction): Promise<void> {
  publishRecords(tx, 'PERSON', [], await readAudience(tx, holdersOf(rolesWithAny('USERS_LIST'))));
}

/** A name and a picture also show in other people's timetables, summaries, reports and chats. */
export async function publishNames(
  tx: Transaction,
  { userIds }: Facts['NamesOrPicturesChanged'],
): Promise<void> {
  const audience = await readAudience(
    tx,
    READERS_OF_EVERY_BATCH,
    withGuardians(given(userIds)),
    peopleOfBatches(batchesOf(userIds), tx.now),
    chatPartnersOf(userIds),
  );
  publishRecords(tx, 'PERSON_NAME', [], audience);
}

export function publishBatch(tx: Transaction, { after }: Facts['BatchChanged']): Promise<void> {
  return publishBatches(tx, { batchIds: [after.id] });
}

/** Also to the students who have just left. */
export async function publishBatches(
  tx: Transaction,
  { batchIds, changes = [] }: Pick<Facts['RosterChanged'], 'batchIds'> & Partial<Facts['RosterChanged']>,
): Promise<void> {
  if (batchIds.length === 0) return;
  const audience = await readAudience(
    tx,
    READERS_OF_EVERY_BATCH,
    peopleOfBatches(given(batchIds), tx.now),
    withGuardians(given(changes.map((change) => change.studentId))),
  );
  publishRecords(tx, 'BATCH', batchIds.length === 1 ? batchIds : [], audience);
}

export async function publishSubject(
  tx: Transaction,
  { subjectIds }: Facts['SubjectChanged'],
): Promise<void> {
  publishRecords(tx, 'SUBJECT', subjectIds, await readAudience(tx, MEMBERS));
}

export async function publishChapters(
  tx: Transaction,
  { subjectIds }: Facts['ChaptersChanged'],
): Promise<void> {
  publishRecords(tx, 'SYLLABUS', subjectIds, await readAudience(tx, MEMBERS));
}

export async function publishSchool(tx: Transaction): Promise<void> {
  publishRecords(tx, 'SCHOOL', [], await readAudience(tx, MEMBERS));
}

export async function publishPeriodLock(tx: Transaction): Promise<void> {
  publishRecords(tx, 'PERIOD_LOCK', [], await readAudience(tx, MEMBERS));
}

/** So that a colleague sees that the teacher has been asked, and does not ask again. */
export async function publishReminder(
  tx: Transaction,
  { summaries }: Facts['SummariesRequested'],
): Promise<void> {
  const coordinators = coordinatorsOfSummaries(summaries.map(({ id }) => id));
  const audience = await readAudience(tx, holdersOf(rolesWithAll('SUMMARY_REVIEW')), coordinators);
  publishRecords(tx, 'SUMMARY_REMINDER', [], audience);
}

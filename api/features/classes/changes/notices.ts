import { sql } from 'kysely';
import { rolesWithAll } from '../../../platform/access/permissions';
import type { Facts } from '../../../platform/actions/facts';
import type { Transaction } from '../../../platform/actions/transaction';
import { isAnyOf } from '../../../platform/db/expressions';
import { groupBy } from '../../../platform/group-by';
import type { Letter } from '../../../platform/mail/queue';
import { mapYielding } from '../../../platform/map-yielding';
import { queueMail } from '../../accounts';
import type { ChangeAudience } from './audiences';
import { latest, sidesOf, type Change } from './change';
import { composeNotice, type References } from './notice-text';

/** People who get the same mail, but for its greeting: they are in the same audiences and the same zone. */
interface Readership {
  userIds: string[];
  audiences: ChangeAudience[];
  timeZone: string;
}

/** One mail to each teacher, student and coordinator concerned, but for the actor, with their meetings only. */
export async function mailParticipants(
  tx: Transaction,
  { actor, changes, audiences, notice }: Facts['MeetingsChanged'],
): Promise<void> {
  if (!notice) return;
  function isNews({ before, after }: Change): boolean {
    // Whoever loses a meeting that was cancelled had no plans for it.
    if (!after && before.status === 'CANCELLED') return false;
    return notice?.includesPast === true || (before?.endsAt ?? '') > tx.now || (after?.endsAt ?? '') > tx.now;
  }
  const news = changes.filter(isNews);
  if (news.length === 0) return;

  const references = await readReferences(tx, news);
  const everyAudience = [...audiences, ...(await coordinatorAudiences(tx, news))];

  const letters = new Map<string, Letter>();
  await mapYielding(await readerships(tx, everyAudience), (readership) => {
    const seen = readership.audiences.flatMap((audience) => audience.changes.filter(isNews));
    if (seen.length === 0) return;
    // A coordinator who also teaches has a meeting twice, and the later audience is the whole one.
    const distinct = new Map(seen.map((change) => [latest(change).id, change]));
    const letter = composeNotice([...distinct.values()], readership.timeZone, { notice, references, actor });
    for (const userId of readership.userIds) letters.set(userId, letter);
  });

  letters.delete(actor.id);
  await queueMail(tx, [...letters.keys()], ({ id, name }) => {
    const { subject = '', body } = letters.get(id) ?? {};
    return { subject, body: `Hello ${name},\n\n${body}` };
  });
}

async function readerships(tx: Transaction, audiences: readonly ChangeAudience[]): Promise<Readership[]> {
  const indexesByUser = new Map<string, number[]>();
  await mapYielding(audiences.entries(), ([index, { userIds }]) => {
    for (const id of userIds) indexesByUser.set(id, [...(indexesByUser.get(id) ?? []), index]);
  });
  const readers = await tx.db
    .selectFrom('users')
    .select(['id', 'timeZone'])
    .where(isAnyOf('id', [...indexesByUser.keys()]))
    .execute();

  const byKey = new Map<string, Readership>();
  for (const { id, timeZone } of readers) {
    const indexes = indexesByUser.get(id) ?? [];
    const key = `${timeZone} ${indexes.join()}`;
    const readership = byKey.get(key) ?? {
      userIds: [],
      timeZone,
      audiences: indexes.flatMap((index) => audiences[index] ?? []),
    };
    readership.userIds.push(id);
    byKey.set(key, readership);
  }
  return [...byKey.values()];
}

async function coordinatorAudiences(tx: Transaction, changes: readonly Change[]): Promise<ChangeAudience[]> {
  const byBatch = groupBy(changes, (change) => latest(change).batchId);
  const coordinators = await tx.db
    .selectFrom('batchCoordinators')
    .innerJoin('users', 'users.id', 'batchCoordinators.userId')
    .select(['batchId', 'userId'])
    .where(isAnyOf('batchId', [...byBatch.keys()]))
    .where(sql<boolean>`roles && ${rolesWithAll('TIMETABLE_SEE')}::text[]`)
    .execute();
  return coordinators.map(({ batchId, userId }) => ({
    userIds: [userId],
    changes: byBatch.get(batchId) ?? [],
  }));
}

async function readReferences({ db }: Transaction, changes: readonly Change[]): Promise<References> {
  const meetings = changes.flatMap(sidesOf);
  const classes = await db
    .selectFrom('classes')
    .innerJoin('batches', 'batches.id', 'classes.batchId')
    .select(['classes.id', 'classes.name', 'batches.name as batch'])
    .where(isAnyOf('classes.id', [...new Set(meetings.map((meeting) => meeting.classId))]))
    .execute();
  const teachers = await db
    .selectFrom('users')
    .select(['id', 'name'])
    .where(isAnyOf('id', [...new Set(meetings.map((meeting) => meeting.teacherId))]))
    .execute();
  const missed = await db
    .selectFrom('meetings')
    .select(['id', 'startsAt'])
    .where(
      isAnyOf(
        'id',
        meetings.flatMap((meeting) => meeting.makesUpForId ?? []),
      ),
    )
    .execute();
  return {
    missedStarts: new Map(missed.map((meeting) => [meeting.id, meeting.startsAt])),
    outcomes: new Map(changes.map((change) => [latest(change).id, change.after])),
    classes: new Map(classes.map((series) => [series.id, series])),
    teacherNames: new Map(teachers.map((teacher) => [teacher.id, teacher.name])),
  };
}

import { sql } from 'kysely';
import { rolesWithAll, type Actor } from '../../../platform/access/permissions';
import type { Facts } from '../../../platform/actions/facts';
import type { Transaction } from '../../../platform/actions/transaction';
import { isAnyOf } from '../../../platform/db/expressions';
import { groupBy } from '../../../platform/group-by';
import type { Letter } from '../../../platform/mail/queue';
import { queueMail, type Recipient } from '../../accounts';
import type { Reason } from '../../lookups';
import { showInstant } from '../format';
import { byStart, minutesOf } from '../schedule/occurrences';
import type { ChangeAudience } from './audiences';
import { latest, sidesOf, type Change } from './change';

const MEETINGS_LISTED = 20;

/** What to tell the people whom an action affects. */
export interface Notice {
  /** Opens the subject line, such as "Cancelled". */
  headline: string;
  reason?: Reason;
  note?: string | null;
  /** Meetings that are over are normally left out: correcting the record is no news. */
  includesPast?: boolean;
}

/** Names, by the id of a class or a teacher. */
interface Names {
  classes: Map<string, { name: string; batch: string }>;
  teachers: Map<string, string>;
}

/** One mail to each teacher, student and coordinator concerned, but for the actor, with their meetings only. */
export async function mailParticipants(
  tx: Transaction,
  { actor, changes, audiences, notice }: Facts['MeetingsChanged'],
): Promise<void> {
  if (!notice) return;
  const isNews = (change: Change): boolean =>
    notice.includesPast === true || sidesOf(change).some((meeting) => meeting.endsAt > tx.now);
  const news = changes.filter(isNews);
  if (news.length === 0) return;

  const allAudiences = [...audiences, ...(await coordinatorAudiences(tx, news))]
    .map((audience) => ({ ...audience, changes: audience.changes.filter(isNews) }))
    .filter((audience) => audience.changes.length > 0);
  const shares = allAudiences.flatMap((audience) => audience.userIds.map((userId) => ({ userId, audience })));
  const sharesByUser = groupBy(shares, (share) => share.userId);
  sharesByUser.delete(actor.id);

  const names = await readNames(tx, news);
  await queueMail(tx, [...sharesByUser.keys()], (recipient) => {
    const seen = (sharesByUser.get(recipient.id) ?? []).flatMap((share) => share.audience.changes);
    // A coordinator who also teaches has a meeting twice, and the later audience is the whole one.
    const distinct = new Map(seen.map((change) => [latest(change).id, change]));
    return compose(recipient, [...distinct.values()], { notice, names, actor });
  });
}

function compose(
  { name, timeZone }: Recipient,
  changes: Change[],
  { notice, names, actor }: { notice: Notice; names: Names; actor: Actor },
): Letter {
  changes.sort((one, other) => byStart(latest(one), latest(other)));
  const classIds = [...new Set(changes.map((change) => latest(change).classId))];
  const about =
    classIds.length === 1 ? names.classes.get(classIds[0] ?? '')?.name : `${classIds.length} classes`;
  const unlisted = changes.length - MEETINGS_LISTED;

  const paragraphs = [
    `Hello ${name},`,
    `${actor.name} has changed the timetable at ${actor.school.name}. Times are in ${timeZone}.`,
    ...changes.slice(0, MEETINGS_LISTED).map((change) => describe(change, timeZone, names)),
    unlisted > 0 && `The calendar shows ${unlisted} more.`,
    notice.reason && `Reason: ${notice.reason.text}`,
    notice.note && `Note: ${notice.note}`,
  ];
  return { subject: `${notice.headline}: ${about}`, body: paragraphs.filter(Boolean).join('\n\n') };
}

function describe(change: Change, timeZone: string, names: Names): string {
  const meeting = latest(change);
  const series = names.classes.get(meeting.classId);
  const teacher = names.teachers.get(meeting.teacherId);
  return [
    `${series?.name} (${series?.batch})`,
    `${showInstant(meeting.startsAt, timeZone)}, ${minutesOf(meeting)} minutes, with ${teacher}`,
    ...whatHappened(change, timeZone, names),
  ].join('\n');
}

function whatHappened({ before, after }: Change, timeZone: string, names: Names): string[] {
  if (!after) return ['No longer on your timetable.'];
  if (after.status === 'CANCELLED') return ['Cancelled.'];
  if (after.status === 'TEACHER_NO_SHOW') return ['Recorded as missed by the teacher.'];
  if (!before) return [];
  return [
    before.status === 'CANCELLED' && 'Going ahead after all.',
    before.status === 'TEACHER_NO_SHOW' && 'No longer recorded as missed.',
    before.startsAt !== after.startsAt && `Moved from ${showInstant(before.startsAt, timeZone)}.`,
    minutesOf(before) !== minutesOf(after) && `It was ${minutesOf(before)} minutes.`,
    before.teacherId !== after.teacherId && `In place of ${names.teachers.get(before.teacherId)}.`,
  ].filter((line) => line !== false);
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

async function readNames({ db }: Transaction, changes: readonly Change[]): Promise<Names> {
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
  return {
    classes: new Map(classes.map((series) => [series.id, series])),
    teachers: new Map(teachers.map((teacher) => [teacher.id, teacher.name])),
  };
}

import { sql } from 'kysely';
import { listText } from '../../../../languages/dates';
import { joined, msg, paragraphs } from '../../../../languages/server';
import { rolesWithAll } from '../../../platform/access/permissions';
import { STAFF_ROLES } from '../../../platform/access/roles';
import type { Facts } from '../../../platform/actions/facts';
import type { Transaction } from '../../../platform/actions/transaction';
import { isAnyOf } from '../../../platform/db/expressions';
import { groupBy } from '../../../platform/group-by';
import { mapYielding } from '../../../platform/map-yielding';
import { addToOutbox } from '../../../platform/mail/queue';
import { greeting } from '../../../platform/mail/wording';
import { latest, type Change, type ChangeAudience } from '../../classes';
import { readInboxes, type Inbox } from '../../families';
import { thoseSubscribed } from '../mail/unsubscribe';
import { notify } from '../notify';
import { describeChanges, headlineOf, type Announcement } from './notice-text';
import { readReferences } from './references';
import { Views } from './views';

/** Tells each teacher, family and coordinator concerned, but for the actor, of their own meetings only. */
export async function notifyParticipants(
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

  const announcement = { notice, actor, references: await readReferences(tx, news) };
  const views = await Views.of([...audiences, ...(await coordinatorAudiences(tx, news))], isNews);
  await mailInboxes(tx, views, announcement);
  await addEntries(tx, views, announcement);
}

/** One mail to each inbox, however many of the people concerned it hears of. */
async function mailInboxes(tx: Transaction, views: Views, announcement: Announcement): Promise<void> {
  const isActors = ({ people }: Inbox): boolean =>
    people.some(({ id, isReader }) => isReader && id === announcement.actor.id);
  const inboxes = (await readInboxes(tx.db, views.userIds)).filter((inbox) => !isActors(inbox));
  const staffIds = await staffAmong(
    tx,
    inboxes.map(({ userId }) => userId),
  );

  const letterFor = views.cached((changes, reading) => ({
    subject: headlineOf(changes, announcement),
    text: describeChanges(changes, reading, announcement),
  }));
  const mails = await mapYielding(await thoseSubscribed(tx.db, 'TIMETABLE_CHANGED', inboxes), (inbox) => {
    const { userId, address, name, timeZone, people } = inbox;
    const children = people.filter(({ isReader }) => !isReader);
    const { subject, text } = letterFor(idsOf(people), { timeZone, plain: !staffIds.has(userId) });
    const about = msg('This is about {names}.', { names: listText(children.map((child) => child.name)) });
    const body = paragraphs(greeting(name), children.length > 0 && about, text);
    return {
      userId,
      address,
      subject,
      body,
      aboutIds: idsOf(children),
      topic: { kind: 'TIMETABLE_CHANGED' },
    };
  });
  await addToOutbox(tx, mails);
}

async function staffAmong(tx: Transaction, userIds: readonly string[]): Promise<Set<string>> {
  const staff = await tx.db
    .selectFrom('users')
    .select('id')
    .where(isAnyOf('id', userIds))
    .where(sql<boolean>`roles && ${STAFF_ROLES}::text[]`)
    .execute();
  return new Set(idsOf(staff));
}

async function addEntries(tx: Transaction, views: Views, announcement: Announcement): Promise<void> {
  const links = await tx.db
    .selectFrom('guardianships')
    .innerJoin('users as wards', 'wards.id', 'guardianships.studentId')
    .select(['guardianId', 'wards.id', 'wards.name'])
    .where(isAnyOf('studentId', views.userIds))
    .orderBy('wards.name')
    .execute();
  const wardsByGuardian = groupBy(links, (link) => link.guardianId);

  const entryFor = views.cached((changes) => {
    const only = changes.length === 1 ? changes[0]?.after : undefined;
    return { headline: headlineOf(changes, announcement), link: only ? `/meetings/${only.id}` : '/calendar' };
  });
  const entries = await mapYielding(views.userIds, (userId) => {
    const { headline, link } = entryFor([userId]);
    const wards = wardsByGuardian.get(userId);
    if (!wards) return { userId, subjectIds: [userId], title: headline, link };
    const names = wards.map((ward) => ward.name).join(', ');
    return { userId, subjectIds: idsOf(wards), title: joined([headline, `(${names})`], ' '), link };
  });
  await notify(tx, 'TIMETABLE_CHANGED', entries, { actorId: announcement.actor.id });
}

function idsOf(people: readonly { id: string }[]): string[] {
  return people.map(({ id }) => id);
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

import { isDeepStrictEqual } from 'node:util';
import { sql } from 'kysely';
import { msg } from '../../../../languages/server';
import type { Actor } from '../../../platform/access/permissions';
import { announce, type Transaction } from '../../../platform/actions/transaction';
import { isAnyOf } from '../../../platform/db/expressions';
import { badField } from '../../../platform/refusals';
import { DAY, shift } from '../../../platform/time';
import { lockManagedBatch, type Batch } from '../../batches';
import { assertUnlocked } from '../../school';
import { applyChanges } from '../changes/apply';
import { participantAudiences } from '../changes/audiences';
import { refreshCalendars } from '../changes/calendar-events';
import { latest } from '../changes/change';
import type { Class, ClassEdit, NewClass } from '../shapes/class';
import type { ClassRow, MeetingRow } from '../tables';
import { planClassEdit, planNewClass } from './plans';
import { readClass } from './queries';
import { insertClassRow, readClassRow, updateClassRow } from './rows';

const SHOWN_ON_MEETINGS = ['name', 'platform', 'joinLink', 'details'] as const;

export async function createClass(tx: Transaction, actor: Actor, input: NewClass): Promise<Class> {
  const batch = await lockManagedBatch(tx, actor, input.batchId);
  const { series, changes, rules } = await planNewClass(tx.db, batch, input);

  await insertClassRow(tx, series);
  await setSubjects(tx, series.id, input.subjectIds);
  await applyChanges(tx, actor, changes, { headline: msg('New class') }, rules);
  await announce(tx, 'ClassesChanged', { batchIds: [batch.id] });
  return readClass(tx.db, { actor, now: tx.now }, series.id);
}

export async function updateClass(tx: Transaction, actor: Actor, edit: ClassEdit): Promise<Class> {
  const locked = await lockClass(tx, actor, edit.id);
  const { current, meetings } = locked;
  const { series, changes, rules } = await planClassEdit(tx, locked, edit);

  const { id } = series;
  await updateClassRow(tx, series);
  const newSubjects = edit.subjectIds ? await setSubjects(tx, id, edit.subjectIds) : false;
  // Reports count past meetings under the class's subjects, and a locked period's figures must not move.
  if (newSubjects) {
    await assertUnlocked(
      tx,
      meetings.map((meeting) => meeting.startsAt),
    );
  }

  await applyChanges(tx, actor, changes, { headline: msg('New timetable') }, rules);
  // An open class page shows the periods, and hears of them only through its meetings.
  const onlyPeriodsChanged = changes.length === 0 && !isDeepStrictEqual(series.periods, current.periods);
  if (newSubjects || onlyPeriodsChanged || SHOWN_ON_MEETINGS.some((key) => series[key] !== current[key])) {
    const changedIds = new Set(changes.map((change) => latest(change).id));
    await touchMeetings(
      tx,
      meetings.filter((meeting) => !changedIds.has(meeting.id)),
    );
  }
  if (series.joinLink !== current.joinLink) await announceJoinLink(tx, actor, series);
  await announce(tx, 'ClassesChanged', { batchIds: [series.batchId] });
  return readClass(tx.db, { actor, now: tx.now }, id);
}

export async function lockClass(
  tx: Transaction,
  actor: Actor,
  id: string,
): Promise<{ batch: Batch; current: ClassRow; meetings: MeetingRow[] }> {
  const { batchId } = await readClassRow(tx.db, id);
  const batch = await lockManagedBatch(tx, actor, batchId);
  // Read again: it may have changed while this waited for the lock.
  const current = await readClassRow(tx.db, id);
  const meetings = await tx.db
    .selectFrom('meetings')
    .selectAll()
    .where('classId', '=', id)
    .orderBy('startsAt')
    .forNoKeyUpdate()
    .execute();
  return { batch, current, meetings };
}

/** For meetings that read differently though their own rows are the same: calendars and feeds must refresh. */
export async function touchMeetings(tx: Transaction, meetings: readonly MeetingRow[]): Promise<void> {
  await tx.db
    .updateTable('meetings')
    .set({ version: sql`version + 1` })
    .where(
      isAnyOf(
        'id',
        meetings.map((meeting) => meeting.id),
      ),
    )
    .execute();
  await refreshCalendars(
    tx,
    meetings.map((meeting) => ({ before: meeting, after: meeting })),
  );
}

/** Those who meet within a day may have the old link open or copied. The others will find the new one. */
async function announceJoinLink(
  tx: Transaction,
  actor: Actor,
  { id, batchId, joinLink }: ClassRow,
): Promise<void> {
  const soon = await tx.db
    .selectFrom('meetings')
    .selectAll()
    .where('classId', '=', id)
    .where('status', 'in', ['SCHEDULED', 'RESCHEDULED'])
    .where('endsAt', '>', tx.now)
    .where('startsAt', '<=', shift(tx.now, DAY))
    .execute();
  if (soon.length === 0) return;

  const changes = soon.map((meeting) => ({ before: meeting, after: meeting }));
  const notice = joinLink
    ? {
        headline: msg('New join link'),
        remark: msg('Join at this link instead of any that you had: {joinLink}', { joinLink }),
      }
    : { headline: msg('Join link removed'), remark: msg('Do not use the link that you had.') };
  const audiences = await participantAudiences(tx.db, changes);
  await announce(tx, 'JoinLinkChanged', { actor, batchIds: [batchId], changes, audiences, notice });
}

/** Answers whether anything changed. A subject that was archived may stay, but not be added. */
export async function setSubjects(
  tx: Transaction,
  classId: string,
  subjectIds: readonly string[],
): Promise<boolean> {
  const links = await tx.db
    .selectFrom('classSubjects')
    .select('subjectId')
    .where('classId', '=', classId)
    .execute();
  const had = new Set(links.map((link) => link.subjectId));
  const wanted = new Set(subjectIds);
  if (isDeepStrictEqual(had, wanted)) return false;

  const subjects = await tx.db
    .selectFrom('subjects')
    .selectAll()
    .where(isAnyOf('id', subjectIds))
    .forShare()
    .execute();
  if (subjects.length < wanted.size) throw badField('subjectIds', msg('That subject was not found.'));
  const archived = subjects.find((subject) => subject.archived && !had.has(subject.id));
  if (archived) throw badField('subjectIds', msg('{name} is archived.', { name: archived.name }));

  await tx.db.deleteFrom('classSubjects').where('classId', '=', classId).execute();
  const rows = subjects.map((subject) => ({ classId, subjectId: subject.id }));
  if (rows.length > 0) await tx.db.insertInto('classSubjects').values(rows).execute();
  return true;
}

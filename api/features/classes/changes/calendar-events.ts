import type { Transaction } from '../../../platform/actions/transaction';
import { resetStreams } from '../../../platform/events/access';
import { idsOfThoseWhoMayAll } from '../../accounts/queries';
import { byClass, participantViews, type View } from './audiences';
import { latest, sidesOf, type Change } from './change';

/** Appends the calendar events for some changes. Answers what each teacher and student was told. */
export async function announceChanges(tx: Transaction, changes: readonly Change[]): Promise<View[]> {
  if (changes.length === 0) return [];
  const overseers = new Set(await idsOfThoseWhoMayAll(tx.db, 'TIMETABLE_SEE'));
  for (const ofClass of byClass(changes)) emit(tx, ofClass, [...overseers]);

  const views = await participantViews(tx.db, changes);
  for (const view of views) {
    const others = view.userIds.filter((id) => !overseers.has(id));
    emit(tx, view.changes, others);
  }

  const reassigned = changes.filter(
    ({ before, after }) => before && after && before.teacherId !== after.teacherId,
  );
  const teacherIds = reassigned.flatMap(sidesOf).map((meeting) => meeting.teacherId);
  resetStreams(tx, teacherIds, ['summary']);
  return views;
}

function emit(tx: Transaction, changes: readonly Change[], audience: readonly string[]): void {
  if (audience.length === 0) return;
  const meetings = changes.flatMap(sidesOf);
  const idsWhere = (matches: (change: Change) => unknown): string[] =>
    changes.filter(matches).map((change) => latest(change).id);
  tx.emit({
    stream: 'calendar',
    type: 'MeetingsChanged',
    audience,
    payload: {
      from: meetings.map((meeting) => meeting.startsAt).sort()[0],
      to: meetings
        .map((meeting) => meeting.endsAt)
        .sort()
        .at(-1),
      addedIds: idsWhere(({ before }) => !before),
      changedIds: idsWhere(({ before, after }) => before && after),
      removedIds: idsWhere(({ after }) => !after),
    },
  });
}

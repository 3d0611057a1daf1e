import type { Facts } from '../../../platform/actions/facts';
import type { Transaction } from '../../../platform/actions/transaction';
import { resetStreams } from '../../../platform/events/access';
import { mapYielding } from '../../../platform/map-yielding';
import { idsOfThoseWhoMayAll } from '../../accounts';
import { earlierOf, laterOf } from '../schedule/days';
import { byClass, participantAudiences } from './audiences';
import { latest, sidesOf, type Change } from './change';

export async function publishCalendarEvents(
  tx: Transaction,
  { changes, audiences }: Pick<Facts['MeetingsChanged'], 'changes' | 'audiences'>,
): Promise<void> {
  const overseers = new Set(await idsOfThoseWhoMayAll(tx.db, 'TIMETABLE_SEE'));
  await mapYielding(byClass(changes), (ofClass) => emit(tx, ofClass, [...overseers]));
  await mapYielding(audiences, (audience) => {
    const others = audience.userIds.filter((id) => !overseers.has(id));
    emit(tx, audience.changes, others);
  });

  const reassigned = changes.filter(
    ({ before, after }) => before && after && before.teacherId !== after.teacherId,
  );
  const teacherIds = reassigned.flatMap(sidesOf).map((meeting) => meeting.teacherId);
  resetStreams(tx, teacherIds, ['summary']);
}

/** For changes that open calendars must show, and from which nothing else follows. */
export async function refreshCalendars(tx: Transaction, changes: readonly Change[]): Promise<void> {
  if (changes.length === 0) return;
  await publishCalendarEvents(tx, { changes, audiences: await participantAudiences(tx.db, changes) });
}

function emit(tx: Transaction, changes: readonly Change[], audience: readonly string[]): void {
  if (audience.length === 0) return;
  let [from, to] = ['9999', '0000'];
  for (const change of changes) {
    for (const { startsAt, endsAt } of sidesOf(change)) {
      [from, to] = [earlierOf(from, startsAt), laterOf(to, endsAt)];
    }
  }
  const idsWhere = (matches: (change: Change) => unknown): string[] =>
    changes.filter(matches).map((change) => latest(change).id);
  tx.emit({
    stream: 'calendar',
    type: 'MeetingsChanged',
    audience,
    payload: {
      from,
      to,
      addedIds: idsWhere(({ before }) => !before),
      changedIds: idsWhere(({ before, after }) => before && after),
      removedIds: idsWhere(({ after }) => !after),
    },
  });
}

// What reporting and withdrawing do, for one meeting or for a period. The batches and the meetings must be locked.

import { sql, type RawBuilder } from 'kysely';
import { joined, msg, sayTo, type Message } from '../../../languages/server';
import type { Actor } from '../../platform/access/permissions';
import { announce, type Transaction } from '../../platform/actions/transaction';
import { isAnyOf } from '../../platform/db/expressions';
import { badField } from '../../platform/refusals';
import { ENROLLED_ON_THE_DAY } from '../batches';
import { cancelEmptiedMeetings, requireReason, restoreWhereFree, type MeetingRow } from '../classes';
import type { Reason } from '../lookups';
import { isLate } from './expressions';
import { publishAbsences } from './publish';
import type { WhoAndWhy } from './shapes';
import type { AbsenceRow } from './tables';

export interface Student {
  id: string;
  name: string;
}

interface Report {
  student: Student;
  reason: Reason;
  note?: string | null;
  periodId?: string;
}

export function requireStudentReason(input: WhoAndWhy): Reason {
  const reason = requireReason(input);
  if (reason.party !== 'STUDENT') throw badField('reasonId', msg("Choose one of a student's reasons."));
  return reason;
}

export function lockMeetings(tx: Transaction, condition: RawBuilder<boolean>): Promise<MeetingRow[]> {
  return tx.db.selectFrom('meetings').selectAll().where(condition).orderBy('id').forNoKeyUpdate().execute();
}

export async function recordAbsences(
  tx: Transaction,
  actor: Actor,
  meetings: readonly MeetingRow[],
  { student, reason, note, periodId }: Report,
): Promise<AbsenceRow[]> {
  if (meetings.length === 0) return [];
  const goingAhead = meetings.filter((meeting) => meeting.status !== 'CANCELLED');
  const emptied = await withOneStudent(tx, goingAhead);
  const rows = meetings.map((meeting) => ({
    meetingId: meeting.id,
    studentId: student.id,
    periodId,
    reasonId: reason.id,
    note,
    late: isLate(tx.now, meeting.startsAt, actor.school.noticeHours),
    cancelledMeeting: emptied.includes(meeting),
    reportedBy: actor.id,
    reportedAt: tx.now,
  }));
  const absences = await tx.db.insertInto('absences').values(rows).returningAll().execute();

  // The family's note stays off the meeting, which a student who enrols later would see.
  await cancelEmptiedMeetings(tx, actor, emptied, reason);
  await publishAbsences(tx, absences);
  await announceAbsence(tx, 'AbsenceReported', { actor, student, meetings: goingAhead });
  return absences;
}

/** Answers what to tell the person who withdrew them. */
export async function removeAbsences(
  tx: Transaction,
  actor: Actor,
  student: Student,
  meetings: readonly MeetingRow[],
): Promise<string> {
  const removed = await tx.db
    .deleteFrom('absences')
    .where('studentId', '=', student.id)
    .where(isAnyOf('meetingId', idsOf(meetings)))
    .returningAll()
    .execute();
  const emptiedIds = new Set(removed.filter((row) => row.cancelledMeeting).map((row) => row.meetingId));
  const emptied = meetings.filter(({ id }) => emptiedIds.has(id));
  const restoredCount = await restoreWhereFree(tx, actor, emptied);

  await publishAbsences(tx, removed);
  const concerned = meetings.filter(({ id, status }) => status !== 'CANCELLED' || emptiedIds.has(id));
  await announceAbsence(tx, 'AbsenceWithdrawn', { actor, student, meetings: concerned });
  return sayTo(
    actor,
    joined([msg('The absence is withdrawn.'), describeRestoration(emptied.length, restoredCount)], ' '),
  );
}

function describeRestoration(cancelled: number, restored: number): Message | undefined {
  if (cancelled === 0) return undefined;
  if (restored === cancelled) {
    return restored === 1 ? msg('The class is on again.') : msg('The classes are on again.');
  }
  if (cancelled === 1) {
    return msg(
      'The class stays cancelled, because the teacher is no longer free or other plans have been made.',
    );
  }
  return msg(
    '{count} of the {total} classes will stay cancelled, because the teacher is no longer free or other plans have been made.',
    { count: cancelled - restored, total: cancelled },
  );
}

async function withOneStudent(tx: Transaction, meetings: readonly MeetingRow[]): Promise<MeetingRow[]> {
  const single = await tx.db
    .selectFrom('meetings')
    .select('id')
    .where(isAnyOf('id', idsOf(meetings)))
    .where(sql<boolean>`(select count(*) from enrolments where ${ENROLLED_ON_THE_DAY}) = 1`)
    .execute();
  const ids = new Set(idsOf(single));
  return meetings.filter(({ id }) => ids.has(id));
}

async function announceAbsence(
  tx: Transaction,
  fact: 'AbsenceReported' | 'AbsenceWithdrawn',
  { actor, student, meetings }: { actor: Actor; student: Student; meetings: readonly MeetingRow[] },
): Promise<void> {
  if (meetings.length === 0) return;
  const current = await tx.db
    .selectFrom('meetings')
    .selectAll()
    .where(isAnyOf('id', idsOf(meetings)))
    .orderBy('startsAt')
    .execute();
  await announce(tx, fact, { actor, student: { id: student.id, name: student.name }, meetings: current });
}

function idsOf(rows: readonly { id: string }[]): string[] {
  return rows.map(({ id }) => id);
}

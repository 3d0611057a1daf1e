import type { Actor } from '../../../platform/access/permissions';
import { byStart, latest, minutesOf, showInstant, type Change, type Notice } from '../../classes';
import type { References } from './references';

const MEETINGS_LISTED = 20;

export interface Announcement {
  notice: Notice;
  references: References;
  actor: Actor;
}

export function headlineOf(changes: readonly Change[], { notice, references }: Announcement): string {
  const classIds = [...new Set(changes.map((change) => latest(change).classId))];
  const about =
    classIds.length === 1 ? references.classes.get(classIds[0] ?? '')?.name : `${classIds.length} classes`;
  return `${notice.headline}: ${about}`;
}

/** The text of a mail about some changes, without its greeting. */
export function describeChanges(
  changes: readonly Change[],
  timeZone: string,
  { notice, references, actor }: Announcement,
): string {
  const inOrder = changes.toSorted((one, other) => byStart(latest(one), latest(other)));
  const unlisted = changes.length - MEETINGS_LISTED;

  const paragraphs = [
    `${actor.name} has changed the timetable at ${actor.school.name}. Times are in ${timeZone}.`,
    ...inOrder.slice(0, MEETINGS_LISTED).map((change) => describe(change, timeZone, references)),
    unlisted > 0 && `The calendar shows ${unlisted} more.`,
    notice.remark,
    notice.reason && `Reason: ${notice.reason.text}`,
    notice.note && `Note: ${notice.note}`,
  ];
  return paragraphs.filter(Boolean).join('\n\n');
}

function describe(change: Change, timeZone: string, references: References): string {
  const meeting = latest(change);
  const series = references.classes.get(meeting.classId);
  const teacher = references.teacherNames.get(meeting.teacherId);
  const missedStart = references.missedStarts.get(meeting.makesUpForId ?? '');
  return [
    `${series?.name} (${series?.batch})`,
    `${showInstant(meeting.startsAt, timeZone)}, ${minutesOf(meeting)} minutes, with ${teacher}`,
    ...(missedStart ? [`Makes up for the meeting of ${showInstant(missedStart, timeZone)}.`] : []),
    ...whatHappened(change, timeZone, references),
  ].join('\n');
}

function whatHappened(
  { before, after }: Change,
  timeZone: string,
  { teacherNames, outcomes }: References,
): string[] {
  if (!after) {
    const { teacherId } = outcomes.get(before.id) ?? before;
    const successor =
      teacherId === before.teacherId ? [] : [`${teacherNames.get(teacherId)} teaches it instead.`];
    return ['No longer on your timetable.', ...successor];
  }
  if (after.status === 'CANCELLED') return ['Cancelled.'];
  if (after.status === 'TEACHER_NO_SHOW') return ['Recorded as missed by the teacher.'];
  if (!before) return [];
  return [
    before.status === 'CANCELLED' && 'Going ahead after all.',
    before.status === 'TEACHER_NO_SHOW' && 'No longer recorded as missed.',
    before.startsAt !== after.startsAt && `Moved from ${showInstant(before.startsAt, timeZone)}.`,
    minutesOf(before) !== minutesOf(after) && `It was ${minutesOf(before)} minutes.`,
    before.teacherId !== after.teacherId && `In place of ${teacherNames.get(before.teacherId)}.`,
  ].filter((line) => line !== false);
}

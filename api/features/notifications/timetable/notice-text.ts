import { instantText, plainInstantText } from '../../../../languages/dates';
import { joined, msg, paragraphs, type Message, type Text } from '../../../../languages/server';
import type { Actor } from '../../../platform/access/permissions';
import { byStart, latest, minutesOf, type Change, type Notice } from '../../classes';
import { reasonName } from '../../lookups';
import type { References } from './references';
import type { Reading } from './views';

const MEETINGS_LISTED = 20;

export interface Announcement {
  notice: Notice;
  references: References;
  actor: Actor;
}

export function headlineOf(changes: readonly Change[], { notice, references }: Announcement): Text {
  const classIds = [...new Set(changes.map((change) => latest(change).classId))];
  const about =
    classIds.length === 1
      ? references.classes.get(classIds[0] ?? '')?.name
      : msg('{count, plural, one {# class} other {# classes}}', { count: classIds.length });
  return joined([notice.headline, about], ': ');
}

/** The text of a mail about some changes, without its greeting. */
export function describeChanges(
  changes: readonly Change[],
  reading: Reading,
  { notice, references, actor }: Announcement,
): Text {
  const inOrder = changes.toSorted((one, other) => byStart(latest(one), latest(other)));
  const unlisted = changes.length - MEETINGS_LISTED;

  return paragraphs(
    msg('{name} has changed the timetable at {school}. Times are in {timeZone}.', {
      name: actor.name,
      school: actor.school.name,
      timeZone: reading.timeZone,
    }),
    ...inOrder.slice(0, MEETINGS_LISTED).map((change) => describe(change, reading, references)),
    unlisted > 0 && msg('The calendar shows {count} more.', { count: unlisted }),
    notice.remark,
    notice.reason && msg('Reason: {reason}', { reason: reasonName(notice.reason.id) }),
    notice.note && msg('Note: {note}', { note: notice.note }),
  );
}

function when(instant: string, { timeZone, plain }: Reading): Text {
  return plain ? plainInstantText(instant, timeZone) : instantText(instant, timeZone);
}

function describe(change: Change, reading: Reading, references: References): Text {
  const meeting = latest(change);
  const series = references.classes.get(meeting.classId);
  const teacher = references.teacherNames.get(meeting.teacherId);
  const missedStart = references.missedStarts.get(meeting.makesUpForId ?? '');
  const time = when(meeting.startsAt, reading);
  const lines = [
    reading.plain ? series?.name : `${series?.name} (${series?.batch})`,
    msg('{time}, {minutes} minutes, with {teacher}', { time, minutes: minutesOf(meeting), teacher }),
    missedStart && msg('Makes up for the class of {time}.', { time: when(missedStart, reading) }),
    ...whatHappened(change, reading, references),
  ];
  return joined(lines, '\n');
}

function whatHappened(
  { before, after }: Change,
  reading: Reading,
  { teacherNames, outcomes }: References,
): Message[] {
  if (!after) {
    const { teacherId } = outcomes.get(before.id) ?? before;
    const successor =
      teacherId === before.teacherId
        ? []
        : [msg('{teacher} teaches it instead.', { teacher: teacherNames.get(teacherId) })];
    return [msg('No longer on your timetable.'), ...successor];
  }
  if (after.status === 'CANCELLED') return [msg('Cancelled.')];
  if (after.status === 'TEACHER_NO_SHOW') return [msg('Recorded as missed by the teacher.')];
  if (!before) return [];
  return [
    before.status === 'CANCELLED' && msg('Going ahead after all.'),
    before.status === 'TEACHER_NO_SHOW' && msg('No longer recorded as missed.'),
    before.startsAt !== after.startsAt && msg('Moved from {time}.', { time: when(before.startsAt, reading) }),
    minutesOf(before) !== minutesOf(after) &&
      msg('It was {minutes} minutes.', { minutes: minutesOf(before) }),
    before.teacherId !== after.teacherId &&
      msg('In place of {teacher}.', { teacher: teacherNames.get(before.teacherId) }),
  ].filter((line) => line !== false);
}

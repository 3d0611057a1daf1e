import { Temporal } from 'temporal-polyfill';
import { addDays, dayOf } from '../../api/platform/time';
import { WEEKDAYS } from '../../api/platform/wall-clock';
import { ok, type Client } from './client';
import type { HasId } from './replies';
import { DEFAULT_NOW, type School } from './school';
import { watchLive } from './watch';

/** Where a school's clock starts if its tests book classes on the dates that `classInput` gives by default. */
export const BEFORE_SAMPLE_CLASS = DEFAULT_NOW;

let made = 0;

export function addSubject(by: Client, input: object = {}) {
  return ok(by.post('/api/academics/subjects/chapters', { name: `Sample subject ${++made}`, ...input }));
}

/** In UTC and open since 2020, unless told otherwise. */
export function addBatch(
  by: Client,
  {
    coordinators = [],
    students = [],
    ...input
  }: { coordinators?: HasId[]; students?: HasId[] } & Record<string, unknown> = {},
) {
  return ok(
    by.post('/api/batches/add', {
      name: `Sample batch ${++made}`,
      coordinatorIds: coordinators.map(({ id }) => id),
      studentIds: students.map(({ id }) => id),
      timeZone: 'UTC',
      startDate: '2020-01-01',
      ...input,
    }),
  );
}

type ClassDetails = { batch: HasId; teacher: HasId; subjects?: HasId[] } & Record<string, unknown>;

/** Mondays at 10:00 for an hour, from 4 to 25 January 2027, unless told otherwise. */
export function classInput({ batch, teacher, subjects = [], ...input }: ClassDetails) {
  return {
    name: `Sample class ${++made}`,
    batchId: batch.id,
    teacherId: teacher.id,
    subjectIds: subjects.map(({ id }) => id),
    slots: [slot('MONDAY', '10:00')],
    from: '2027-01-04',
    until: '2027-01-25',
    ...input,
  };
}

/** Dates for a class that is running now, wherever the school's clock stands. */
export function comingWeeks(school: School) {
  const from = dayOf(school.now().toISOString(), 'UTC');
  return { from, until: addDays(from, 28) };
}

export function slot(weekday: string, time: string, minutes = 60) {
  return { weekday, time, minutes };
}

/** The class as REST answers it, with its `meetings`. */
export async function addClass(by: Client, details: ClassDetails) {
  const series = await ok(by.post('/api/classes/add', classInput(details)));
  return { ...series, meetings: await meetingsOf(by, series) };
}

export function meetingsOf(viewer: Client, series: HasId) {
  return ok(viewer.get(`/api/classes/meetings?ids=${series.id}`));
}

/** A class of one meeting, at an instant that is cut to its minute. Answers the meeting. */
export async function addMeeting(
  by: Client,
  { start, minutes = 60, ...details }: ClassDetails & { start: string | number | Date; minutes?: number },
) {
  const [day = '', time = ''] = new Date(start).toISOString().slice(0, 16).split('T');
  const weekday = WEEKDAYS[Temporal.PlainDate.from(day).dayOfWeek - 1]!;
  const when = { from: day, until: day, timeZone: 'UTC', slots: [slot(weekday, time, minutes)] };
  return (await addClass(by, { ...details, ...when })).meetings[0];
}

/** A new coordinator, teacher and two students, all signed in, with a batch of their own and no class yet. */
export async function addStaffedBatch(school: School, input: Record<string, unknown> = {}) {
  const coordinator = await school.add('COORDINATOR');
  const teacher = await school.add('TEACHER');
  const students = [await school.add('STUDENT'), await school.add('STUDENT')] as const;
  const batch = await addBatch(coordinator, {
    coordinators: [coordinator],
    students: [...students],
    ...input,
  });
  return { coordinator, teacher, students, batch };
}

/** One of the actions under /api/meetings/{id}/, such as `cancel`. Those that need a reason get one. */
export function actOn<Action extends string>(by: Client, meeting: HasId, action: Action, body: object = {}) {
  const reason = ['cancel', 'reschedule'].includes(action) && { reasonId: 'school-timetable' };
  return by.post(`/api/meetings/${meeting.id}/${action}`, { ...reason, ...body });
}

export function editClass(by: Client, { id }: HasId, edit: object) {
  return by.put('/api/classes/update', { id, ...edit });
}

/** Starts as `01-04 10:00`, in UTC, to keep expectations short. */
export function startsOf(meetings: { start: string }[]) {
  return meetings.map(({ start }) => start.slice(5, 16).replace('T', ' '));
}

export function watchCalendar(viewer: Client) {
  return watchLive(
    viewer,
    'subscription { calendarEvents { __typename ... on MeetingsChanged { from to addedIds changedIds removedIds } } }',
  );
}

import { afterAll, beforeAll, test } from 'vitest';
import { WeeklyHoursDocument } from '../../../web/features/availability/hours/hours.generated';
import { LeavesDocument } from '../../../web/features/availability/leave/leave.generated';
import {
  HolidayListDocument,
  UncoveredMeetingsDocument,
} from '../../../web/features/classes/cover/cover.generated';
import { addHoliday, addLeave, setHours } from '../../support/availability';
import { ok } from '../../support/client';
import type { HasId } from '../../support/replies';
import { useSchool, type Member } from '../../support/school';
import { addClass, addStaffedBatch, slot } from '../../support/timetable';
import { Audience } from './audience';

const school = useSchool();
const audience = new Audience();
afterAll(() => audience.close());

let teacher: Member, away: HasId, leave: HasId, holiday: HasId;

beforeAll(async () => {
  const people = await addStaffedBatch(school);
  teacher = people.teacher;
  away = (await addClass(school.root, { batch: people.batch, teacher })).meetings[1]!;

  const own = [
    { query: LeavesDocument },
    { query: WeeklyHoursDocument, variables: { teacherId: teacher.id } },
  ];
  await audience.seat(teacher, own);
  await audience.seat(people.coordinator, [...own, { query: UncoveredMeetingsDocument }]);
  await audience.seat(people.students[0], [{ query: HolidayListDocument }]);
});

const ACTIONS: Record<string, () => Promise<unknown>> = {
  'hours are stated': () => ok(setHours(school.root, teacher, [slot('MONDAY', '09:00', 180)])),
  'leave is asked for': async () => (leave = await addLeave(teacher, teacher)),
  'it is approved': () => ok(school.root.post(`/api/leaves/${leave.id}/approve`, {})),
  'it is settled': () =>
    ok(
      school.root.post(`/api/leaves/${leave.id}/settle`, {
        steps: [{ meetingId: away.id, action: 'CANCEL' }],
      }),
    ),
  'a holiday is added': async () => (holiday = await addHoliday(school.root, { until: '2027-01-18' })),
  'it is removed': () => ok(school.root.delete(`/api/holidays/${holiday.id}?restore=true`)),
};

test.each(Object.keys(ACTIONS))('every tab ends up as a fresh query after %s', (name) =>
  audience.witness(ACTIONS[name]!),
);

import { ok, type Client } from './client';
import type { HasId } from './replies';

export function setHours(by: Client, teacher: HasId, slots: object[]) {
  return by.put(`/api/availability/teachers/${teacher.id}/hours`, { slots });
}

/** For illness, in the week from Monday 11 January 2027 in UTC, unless told otherwise. */
export function askForLeave(by: Client, teacher: HasId, details: object = {}) {
  const week = { start: '2027-01-11T00:00:00Z', end: '2027-01-18T00:00:00Z' };
  return by.post('/api/leaves', { teacherId: teacher.id, reasonId: 'teacher-illness', ...week, ...details });
}

/** Approved at once, where a coordinator or an admin enters it. */
export function addLeave(by: Client, teacher: HasId, details: object = {}) {
  return ok(askForLeave(by, teacher, details));
}

/** On Monday 11 January 2027, unless told otherwise. */
export function addHoliday(by: Client, details: object) {
  return ok(
    by.post('/api/holidays', { name: 'Sample holiday', from: '2027-01-11', until: '2027-01-11', ...details }),
  );
}

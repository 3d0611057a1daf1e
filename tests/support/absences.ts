import { ok, type Client } from './client';
import type { HasId } from './replies';

const ILLNESS = 'student-illness';

export function reportAbsence(by: Client, meeting: HasId, student: HasId, details: object = {}) {
  return by.post('/api/absences', {
    meetingId: meeting.id,
    studentId: student.id,
    reasonId: ILLNESS,
    ...details,
  });
}

export function reportDays(by: Client, student: HasId, from: string, until = from) {
  return by.post('/api/absences/periods', { studentId: student.id, from, until, reasonId: 'student-travel' });
}

export function absencesFrom(viewer: Client, ...meetings: HasId[]) {
  return ok(viewer.get(`/api/absences/of-meetings?ids=${meetings.map(({ id }) => id).join()}`));
}

import type { Viewer } from '../../apollo/viewer';
import type { MeetingToMissFragment } from './meeting-absences.generated';
import type { Student } from './why-fields';

/** Those at a meeting for whom the viewer can still report an absence. */
export function stillExpected(viewer: Viewer, meeting: MeetingToMissFragment): Student[] {
  const ownIds = [viewer.id, ...meeting.wards.map((ward) => ward.id)];
  const absentIds = meeting.absences.map((absence) => absence.student.id);
  return meeting.students.filter(
    ({ id }) => (meeting.canManage || ownIds.includes(id)) && !absentIds.includes(id),
  );
}

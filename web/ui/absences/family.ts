import type { Viewer } from '../../apollo/viewer';

/** Whether the viewer reports absences for themselves or their children. */
export function reportsAsFamily(viewer: Viewer): boolean {
  return (
    viewer.can('ABSENCE_REPORT') && viewer.roles.some((role) => role === 'STUDENT' || role === 'GUARDIAN')
  );
}

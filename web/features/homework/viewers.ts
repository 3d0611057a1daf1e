import type { Viewer } from '../../apollo/viewer';

export function teaches({ roles }: Viewer): boolean {
  return roles.includes('TEACHER') || roles.includes('SUPER_TEACHER');
}

import type { Viewer } from './viewer';

type Roles = Pick<Viewer, 'roles'>;

export function isStaff({ roles }: Roles): boolean {
  return roles.some((role) => role !== 'STUDENT' && role !== 'GUARDIAN' && role !== 'GUEST');
}

export function isGuardian({ roles }: Roles): boolean {
  return roles.includes('GUARDIAN');
}

import type { Viewer } from './viewer';

type Roles = Pick<Viewer, 'roles'>;

export function isStaff({ roles }: Roles): boolean {
  return roles.some((role) => role !== 'STUDENT' && role !== 'GUARDIAN' && role !== 'GUEST');
}

/** Students and guardians with no job at the school, who get plain words and dates. */
export function isFamily(viewer: Roles): boolean {
  return !isStaff(viewer) && viewer.roles.some((role) => role !== 'GUEST');
}

export function isGuardian({ roles }: Roles): boolean {
  return roles.includes('GUARDIAN');
}

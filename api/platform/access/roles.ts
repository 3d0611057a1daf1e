/** Highest first, but for Guardian, which ranks above Guest. */
export const ROLES = [
  'ROOT_ADMIN',
  'ADMIN',
  'ACADEMIC_HEAD',
  'ACCOUNTANT',
  'COORDINATOR',
  'SUPER_TEACHER',
  'TEACHER',
  'STUDENT',
  'GUEST',
  'GUARDIAN',
] as const;

export type Role = (typeof ROLES)[number];

export const ADMIN_ROLES: readonly Role[] = ['ROOT_ADMIN', 'ADMIN'];
export const TEACHING_ROLES: readonly Role[] = ['SUPER_TEACHER', 'TEACHER'];
export const STAFF_ROLES: readonly Role[] = ROLES.slice(0, ROLES.indexOf('STUDENT'));

export function hasRole(person: { roles: readonly Role[] }, ...roles: readonly Role[]): boolean {
  return roles.some((role) => person.roles.includes(role));
}

/** The form in which roles are stored: highest first, once each, and Guest only where there is no other. */
export function rankRoles(roles: readonly Role[]): Role[] {
  const ranked = ROLES.filter((role) => role !== 'GUEST' && roles.includes(role));
  return ranked.length > 0 ? ranked : ['GUEST'];
}

/** Guardian comes and goes with a person's wards, whatever roles are asked for. */
export function withGuardianRole(roles: readonly Role[], hasWard: boolean): Role[] {
  return rankRoles(hasWard ? [...roles, 'GUARDIAN'] : roles.filter((role) => role !== 'GUARDIAN'));
}

/** REST's spelling: `Super_teacher` as the value, `Super teacher` as the text. */
export function roleItem(role: Role): { text: string; value: string } {
  const value = role.charAt(0) + role.slice(1).toLowerCase();
  return { text: value.replace('_', ' '), value };
}

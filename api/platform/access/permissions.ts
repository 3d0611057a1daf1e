import type { Selectable } from 'kysely';
import type { Language } from '../../../languages/list';
import type { Tables } from '../db/tables';
import { ADMIN_ROLES, ROLES, STAFF_ROLES, TEACHING_ROLES, hasRole, type Role } from './roles';

type SchoolSettings = Omit<Selectable<Tables['school']>, 'id'>;

/** Whoever an action or a query runs for, with the school's settings as they stood when the request began. */
export interface Actor {
  id: string;
  name: string;
  roles: Role[];
  timeZone: string;
  /** What their request asked to be answered in. Mail follows the language on their record instead. */
  language?: Language;
  /** The active students whose guardian they are. */
  wardIds: string[];
  school: SchoolSettings;
}

/** The roles that hold a permission over everything, and those that hold it over their own records. */
interface Grant {
  all?: readonly Role[];
  own?: readonly Role[];
}

const ADMINS = ADMIN_ROLES;
const TEACHERS = TEACHING_ROLES;
const FAMILY: readonly Role[] = ['STUDENT', 'GUARDIAN'];
const MEMBERS: readonly Role[] = [...STAFF_ROLES, ...FAMILY];
const OVERSEERS: readonly Role[] = [...ADMINS, 'ACADEMIC_HEAD', 'SUPER_TEACHER'];

/** The one permission table. What "own" means for each record is in its feature's policy. */
const GRANTS = {
  SCHOOL_MEMBER: { all: MEMBERS },
  TIMETABLE_SEE: { all: [...OVERSEERS, 'COORDINATOR'], own: ['TEACHER', ...FAMILY] },
  TIMETABLE_MANAGE: { all: ADMINS, own: ['COORDINATOR'] },
  MEETING_MOVE: { all: ADMINS, own: ['COORDINATOR', ...TEACHERS] },
  AVAILABILITY_SEE: { all: [...OVERSEERS, 'COORDINATOR'], own: ['TEACHER'] },
  AVAILABILITY_MANAGE: { all: [...ADMINS, 'COORDINATOR'], own: TEACHERS },
  LEAVE_DECIDE: { all: [...ADMINS, 'COORDINATOR'] },
  ABSENCE_REPORT: { all: ADMINS, own: ['COORDINATOR', ...FAMILY] },
  ABSENCE_READ: { all: OVERSEERS, own: ['COORDINATOR', 'TEACHER', ...FAMILY] },
  SUBJECTS_EDIT: { all: [...ADMINS, 'ACADEMIC_HEAD'] },
  SUMMARY_WRITE: { all: ADMINS, own: TEACHERS },
  SUMMARY_READ: { all: OVERSEERS, own: ['COORDINATOR', 'TEACHER', ...FAMILY] },
  SUMMARY_EVENTS: { all: OVERSEERS, own: ['COORDINATOR', 'TEACHER'] },
  SUMMARY_REVIEW: { all: OVERSEERS, own: ['COORDINATOR'] },
  SUMMARY_APPROVE: { all: ADMINS, own: ['COORDINATOR'] },
  SUMMARY_REOPEN: { all: ADMINS },
  HOMEWORK_HAND_IN: { own: FAMILY },
  REPORT_CLASSES: { all: OVERSEERS, own: ['COORDINATOR', 'TEACHER'] },
  REPORT_ATTENDANCE: { all: [...OVERSEERS, 'ACCOUNTANT'], own: ['COORDINATOR', 'TEACHER', ...FAMILY] },
  REPORT_HOURS: { all: [...ADMINS, 'ACCOUNTANT'], own: ['COORDINATOR', ...TEACHERS] },
  PERIOD_LOCK: { all: [...ADMINS, 'ACCOUNTANT'] },
  PERIOD_UNLOCK: { all: ['ROOT_ADMIN'] },
  MONEY_MANAGE: { all: [...ADMINS, 'ACCOUNTANT'] },
  INVOICES_READ: { all: [...ADMINS, 'ACCOUNTANT'], own: FAMILY },
  PAY_READ: { all: [...ADMINS, 'ACCOUNTANT'], own: TEACHERS },
  USERS_LIST: { all: ADMINS, own: ['COORDINATOR', 'ACCOUNTANT'] },
  STAFF_LIST: { all: [...OVERSEERS, 'COORDINATOR'] },
  USERS_MANAGE: { all: ADMINS, own: ['COORDINATOR'] },
  USERS_ANONYMISE: { all: ['ROOT_ADMIN'] },
  CHAT: { own: MEMBERS },
  GROUPS_MANAGE: { own: [...ADMINS, 'COORDINATOR', 'ACADEMIC_HEAD'] },
  CHAT_REVIEW: { all: ADMINS },
  API_TOKENS: { all: ADMINS, own: STAFF_ROLES },
  SCHOOL_ADMINISTER: { all: ADMINS },
  BACKUP_DOWNLOAD: { all: ['ROOT_ADMIN'] },
} satisfies Record<string, Grant>;

export type Permission = keyof typeof GRANTS;

export const PERMISSIONS = Object.keys(GRANTS) as Permission[];

export function rolesWithAll(permission: Permission): readonly Role[] {
  const grant: Grant = GRANTS[permission];
  return grant.all ?? [];
}

/** Every role that can hold the permission over anything. */
export function rolesWithAny(permission: Permission): readonly Role[] {
  const { all = [], own = [] }: Grant = GRANTS[permission];
  return [...all, ...own];
}

function rolesWithOwn(permission: Permission, school: SchoolSettings): readonly Role[] {
  if (permission === 'SUMMARY_APPROVE' && !school.coordinatorsMayApprove) return [];
  const grant: Grant = GRANTS[permission];
  return grant.own ?? [];
}

/** Whether the actor holds the permission over every record. */
export function mayAll(actor: Actor, permission: Permission): boolean {
  return hasRole(actor, ...rolesWithAll(permission));
}

/** Whether one of these roles gives the actor the permission over what is theirs in that role. */
export function mayOwnAs(actor: Actor, permission: Permission, ...roles: readonly Role[]): boolean {
  const granting = rolesWithOwn(permission, actor.school).filter((role) => roles.includes(role));
  return hasRole(actor, ...granting);
}

/** Whether the actor holds the permission over anything at all. */
export function may(actor: Actor, permission: Permission): boolean {
  return mayAll(actor, permission) || mayOwnAs(actor, permission, ...ROLES);
}

/** The students through whose eyes the actor holds the permission: themselves, or their wards. */
export function ownStudentIds(actor: Actor, permission: Permission): string[] {
  if (mayOwnAs(actor, permission, 'STUDENT')) return [actor.id];
  return mayOwnAs(actor, permission, 'GUARDIAN') ? actor.wardIds : [];
}

import { ROLES, type Role } from '../../../api/platform/access/roles';
import type { Member, School } from '../../support/school';

// Spelled out here, not read from the api's table: this suite is a second opinion on it.
export const EVERYONE: Role[] = [...ROLES];
export const ADMINS: Role[] = ['ROOT_ADMIN', 'ADMIN'];
export const TEACHERS: Role[] = ['SUPER_TEACHER', 'TEACHER'];
export const STAFF: Role[] = [...ADMINS, ...TEACHERS, 'ACADEMIC_HEAD', 'ACCOUNTANT', 'COORDINATOR'];
export const MEMBERS: Role[] = [...STAFF, 'STUDENT'];

export interface World {
  school: School;
  /** One person of each role. A case makes its record theirs: their batch, their meeting, their thread. The guardian is the student's. */
  owners: Record<Role, Member>;
  /** One person of each role, with no tie to any record. The guardian is this other student's. */
  strangers: Record<Role, Member>;
  /** A teacher with no class, who is also a guardian of the owning student. */
  staffParent: Member;
}

export interface Case<Fixture = unknown> {
  /** As declared, such as `DELETE /api/users/{id}`. */
  route?: string;
  /** Such as `Mutation.userCreate`. */
  field?: string;
  /** Tells apart several cases of one route. */
  when?: string;

  /** Needs no login. Every role then succeeds too. */
  public?: boolean;
  /** The roles that succeed on anyone's record. */
  all?: Role[];
  /** The roles that succeed as its owner only. */
  own?: Role[];
  /** Any other role must get 403, but for these, which may instead be shown nothing. */
  shownNothing?: Role[];
  /** A guardian must get what the student gets, unless `all` or `own` names GUARDIAN, or this says that they get nothing. */
  withoutGuardians?: boolean;
  /** For a public route that turns everyone away in a running school: the code that all must get. */
  refusedWith?: string;
  /** For a route that is open to all who are signed in, and that this call cannot get through: the codes that they may get. */
  signedInGet?: string[];

  /** Makes the record to act on. It runs again after each write that succeeds. */
  prepare?(world: World): Promise<Fixture> | Fixture;
  /** In place of `prepare`, where the record depends on which role's owner is about to call. */
  prepareFor?(owner: Member, role: Role, world: World): Promise<Fixture> | Fixture;
  /** Calls with a new login each time, for what would end the caller's own. */
  freshLogin?: boolean;

  /** The path with its query, where it is not the route's own; and the body. */
  rest?(fixture: Fixture, caller: Member): { path?: string; body?: unknown };
  /** The document and its variables. A subscription selects `__typename`. */
  graphql?(fixture: Fixture, caller: Member): [query: string, variables?: Record<string, unknown>];
  /** For a subscription that sends nothing by itself: makes it send something. It is repeated until that arrives. */
  provoke?(fixture: Fixture, caller: Member): Promise<unknown>;
  /** For a list: the text, usually the record's id, that the answer holds only if the caller may see the record. */
  shows?(fixture: Fixture): string;
}

/** Only infers the fixture's type. */
export function permissionCase<Fixture>(definition: Case<Fixture>): Case {
  return definition;
}

let counter = 0;

/** For names and addresses that must differ from call to call. */
export function unique() {
  return ++counter;
}

import { z } from 'zod';
import { ROLES, roleItem } from '../../platform/access/roles';
import { route, type Route } from '../../platform/http/route';
import { listSubjects } from '../academics';
import { COUNTRIES } from './countries';
import {
  CATEGORIES,
  COORDINATOR_SUMMARY_STATUSES,
  MEETING_STATUSES,
  STUDENT_STATUSES,
  TEACHER_SUMMARY_STATUSES,
  choiceShape,
  lookupItemShape,
} from './lists';
import { REASONS, reasonShape, type Party, type Reason } from './reasons';

/** A list that is the same in every school. */
function fixedLookup(name: string, what: string, item: z.ZodType, items: readonly unknown[]): Route {
  return route({
    method: 'get',
    path: `/api/data/${name}`,
    summary: `List ${what}`,
    permission: 'SCHOOL_MEMBER',
    output: z.array(item),
    handle: () => [...items],
  });
}

const reasonsOf = (party: Party): Reason[] => REASONS.filter((reason) => reason.party === party);

export const lookupRoutes = [
  fixedLookup('meeting-status', 'meeting statuses', lookupItemShape, MEETING_STATUSES),
  fixedLookup('category', 'batch categories', lookupItemShape, CATEGORIES),
  fixedLookup('student-reason', "students' reasons", reasonShape, reasonsOf('STUDENT')),
  fixedLookup('teacher-reason', "teachers' reasons", reasonShape, reasonsOf('TEACHER')),
  fixedLookup('bustan-reason', "the school's reasons", reasonShape, reasonsOf('SCHOOL')),
  fixedLookup('all-reason', 'all reasons', reasonShape, REASONS),
  fixedLookup(
    'teacher-Class-summary-status',
    'summary statuses as a teacher sees them',
    lookupItemShape,
    TEACHER_SUMMARY_STATUSES,
  ),
  fixedLookup(
    'coordinator-Class-summary-status',
    'summary statuses as a coordinator sees them',
    lookupItemShape,
    COORDINATOR_SUMMARY_STATUSES,
  ),
  fixedLookup('student-status-list', 'student statuses', choiceShape, STUDENT_STATUSES),
  fixedLookup('roles', 'roles', choiceShape, ROLES.map(roleItem)),
  route({
    method: 'get',
    path: '/api/data/countries',
    summary: 'List countries',
    // A guest's profile has a country too.
    permission: 'signedIn',
    output: z.array(choiceShape),
    handle: () => COUNTRIES,
  }),
  route({
    method: 'get',
    path: '/api/data/get-all-subjects-data-lookup',
    summary: 'List the subjects in use',
    permission: 'SCHOOL_MEMBER',
    output: z.array(lookupItemShape),
    handle: async ({ db }) => {
      const subjects = await listSubjects(db, { archived: false });
      return subjects.map(({ id, name }) => ({ id, text: name, value: id }));
    },
  }),
];

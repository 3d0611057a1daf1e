import type { Role } from '../../../../api/platform/access/roles';
import { ok } from '../../../support/client';
import type { Member } from '../../../support/school';
import { approveSummary, submitSummary } from '../../../support/summaries';
import { addBatch, addMeeting, addSubject } from '../../../support/timetable';
import { ADMINS, permissionCase, TEACHERS, unique, type Case, type World } from '../case';

type Grant = Pick<Case, 'all' | 'own'>;

const OVERSEERS: Role[] = [...ADMINS, 'ACADEMIC_HEAD', 'SUPER_TEACHER'];
const CLASSES: Grant = { all: OVERSEERS, own: ['COORDINATOR', 'TEACHER'] };
const HOURS: Grant = { all: [...ADMINS, 'ACCOUNTANT'], own: ['COORDINATOR', ...TEACHERS] };
const ATTENDANCE: Grant = { all: [...OVERSEERS, 'ACCOUNTANT'], own: ['COORDINATOR', 'TEACHER', 'STUDENT'] };

/** A day of its own, long before other cases' meetings, on which the teacher taught once and cancelled once. */
async function teachOneDay({ school: { root }, owners }: World, teacher: Member) {
  const day = new Date(Date.UTC(2005, 0, unique())).toISOString().slice(0, 10);
  const batch = await addBatch(root, {
    coordinators: [owners.COORDINATOR],
    students: [owners.STUDENT],
    startDate: day,
    endDate: day,
  });
  const details = { batch, teacher, subjects: [await addSubject(root)] };
  const taught = await addMeeting(root, { ...details, start: `${day}T10:00Z` });
  await approveSummary(root, await submitSummary(teacher, taught));
  const cancelled = await addMeeting(root, { ...details, start: `${day}T12:00Z` });
  await ok(root.post(`/api/meetings/${cancelled.id}/cancel`, { reasonId: 'school-outage' }));
  return { day, batch, teacher };
}

type TaughtDay = Awaited<ReturnType<typeof teachOneDay>>;

// Reports only read, so all their cases share one day for each teacher.
const days = new WeakMap<Member, Promise<TaughtDay>>();

function prepareFor(owner: Member, role: Role, world: World) {
  const teacher = TEACHERS.includes(role) ? owner : world.owners.TEACHER;
  if (!days.has(teacher)) days.set(teacher, teachOneDay(world, teacher));
  return days.get(teacher)!;
}

const batchName = ({ batch }: TaughtDay): string => batch.name;
const teacherName = ({ teacher }: TaughtDay) => teacher.name;

function report(
  path: string,
  field: string,
  selection: string,
  grant: Grant,
  shows: (day: TaughtDay) => string,
) {
  return permissionCase<TaughtDay>({
    route: `GET /api/services/report${path}`,
    field: `Query.${field}`,
    ...grant,
    prepareFor,
    rest: ({ day }) => ({ path: `/api/services/report${path}?from=${day}&until=${day}` }),
    graphql: ({ day }) => [`{ ${field}(period: { from: "${day}", until: "${day}" }) { ${selection} } }`],
    shows,
  });
}

function exported(table: string, grant: Grant, shows: (day: TaughtDay) => string) {
  return permissionCase<TaughtDay>({
    route: 'GET /api/services/report/export',
    when: `of ${table}`,
    ...grant,
    prepareFor,
    rest: ({ day }) => ({ path: `/api/services/report/export?table=${table}&from=${day}&until=${day}` }),
    shows,
  });
}

const BATCHES = 'nodes { batch { name } }';
const LONG_AGO = '2001-01-01';

/** The day is before every meeting, so a lock that a case leaves behind is in nobody's way. */
function lockedThrough(day: string | null) {
  return ({ school }: World) => school.db.updateTable('school').set({ lockedThrough: day }).execute();
}

export const cases = [
  report('', 'classLog', BATCHES, CLASSES, batchName),
  report('/summary', 'classTotals', 'approvedMinutes', CLASSES, () => '"approvedMinutes":60'),
  report('/hours', 'teacherHours', 'teacher { name }', HOURS, teacherName),
  report('/hours/meetings', 'teacherHoursMeetings', BATCHES, HOURS, batchName),
  report('/attendance', 'attendanceByStudent', BATCHES, ATTENDANCE, batchName),
  report('/attendance/batches', 'attendanceByBatch', BATCHES, ATTENDANCE, batchName),
  report('/attendance/marks', 'attendanceMarks', BATCHES, ATTENDANCE, batchName),
  report('/coverage', 'coverage', BATCHES, CLASSES, batchName),
  report('/cancellations', 'cancellations', 'reason { id }', CLASSES, () => 'school-outage'),
  exported('class-log', CLASSES, batchName),
  exported('teacher-hours', HOURS, teacherName),
  exported('attendance', ATTENDANCE, batchName),
  permissionCase<TaughtDay>({
    route: 'GET /api/services/report/choices',
    field: 'Query.reportChoices',
    ...ATTENDANCE,
    prepareFor,
    rest: ({ batch }) => ({
      path: `/api/services/report/choices?report=attendance&kind=BATCH&id=${batch.id}`,
    }),
    graphql: ({ batch }) => [
      `{ reportChoices(report: ATTENDANCE, kind: BATCH, id: "${batch.id}") { name } }`,
    ],
    shows: batchName,
  }),
  permissionCase({
    route: 'GET /api/services/report/lock',
    field: 'Query.periodLockPreview',
    all: [...ADMINS, 'ACCOUNTANT'],
    prepare: lockedThrough(null),
    rest: () => ({ path: `/api/services/report/lock?through=${LONG_AGO}` }),
    graphql: () => [`{ periodLockPreview(through: "${LONG_AGO}") { unapprovedCount } }`],
  }),
  permissionCase({
    route: 'POST /api/services/report/lock',
    field: 'Mutation.periodLock',
    all: [...ADMINS, 'ACCOUNTANT'],
    prepare: lockedThrough(null),
    rest: () => ({ body: { through: LONG_AGO } }),
    graphql: () => [`mutation { periodLock(through: "${LONG_AGO}") { lockedThrough } }`],
  }),
  permissionCase({
    route: 'POST /api/services/report/unlock',
    field: 'Mutation.periodUnlock',
    all: ['ROOT_ADMIN'],
    prepare: lockedThrough(LONG_AGO),
    rest: () => ({ body: {} }),
    graphql: () => ['mutation { periodUnlock { lockedThrough } }'],
  }),
];

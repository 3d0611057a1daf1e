import type { Feature } from '../feature';
import { absences } from '../features/absences/feature';
import { academics } from '../features/academics/feature';
import { attention } from '../features/attention/feature';
import { audit } from '../features/audit/feature';
import { availability } from '../features/availability/feature';
import { batches } from '../features/batches/feature';
import { chat } from '../features/chat/feature';
import { classes } from '../features/classes/feature';
import { families } from '../features/families/feature';
import { homework } from '../features/homework/feature';
import { push } from '../features/push/feature';
import { notifications } from '../features/notifications/feature';
import { money } from '../features/money/feature';
import { freeTime } from '../features/free-time/feature';
import { reports } from '../features/reports/feature';
import { roster } from '../features/roster/feature';
import { school } from '../features/school/feature';
import { studentRecord } from '../features/student-record/feature';
import { summaries } from '../features/summaries/feature';
import { timetableImport } from '../features/timetable-import/feature';
import { tokens } from '../features/tokens/feature';
import { users } from '../features/users/feature';
import { webhooks } from '../features/webhooks/feature';

// prettier-ignore
export const features: readonly Feature[] = [
  absences,
  academics,
  attention,
  audit,
  availability,
  batches,
  chat,
  classes,
  families,
  homework,
  push,
  notifications,
  money,
  freeTime,
  reports,
  roster,
  school,
  studentRecord,
  summaries,
  timetableImport,
  tokens,
  users,
  webhooks,
];

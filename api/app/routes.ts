import { absenceRoutes } from '../features/absences';
import { academicRoutes } from '../features/academics';
import { attentionRoutes } from '../features/attention';
import { auditRoutes } from '../features/audit';
import { accountRoutes, authRoutes } from '../features/auth';
import { availabilityRoutes } from '../features/availability';
import { backupRoutes } from '../features/backup';
import { batchRoutes } from '../features/batches';
import { brandRoutes } from '../features/brand';
import { chatRoutes } from '../features/chat';
import { timetableRoutes } from '../features/classes';
import { familyRoutes } from '../features/families';
import { feedRoutes } from '../features/feeds';
import { homeworkRoutes } from '../features/homework';
import { freeTimeRoutes } from '../features/free-time';
import { lookupRoutes } from '../features/lookups';
import { moneyRoutes } from '../features/money';
import { pushRoutes } from '../features/push';
import { overviewRoutes } from '../features/overviews';
import { notificationRoutes } from '../features/notifications';
import { reportRoutes } from '../features/reports';
import { rosterRoutes } from '../features/roster';
import { schoolRoutes } from '../features/school';
import { summaryRoutes } from '../features/summaries';
import { timetableImportRoutes } from '../features/timetable-import';
import { tokenRoutes } from '../features/tokens';
import { userManagementRoutes, userRoutes } from '../features/users';
import { webhookRoutes } from '../features/webhooks';
import type { Route } from '../platform/http/route';
import { eventRoutes } from './event-routes';

export const routes: readonly Route[] = [
  ...absenceRoutes,
  ...academicRoutes,
  ...accountRoutes,
  ...attentionRoutes,
  ...auditRoutes,
  ...authRoutes,
  ...availabilityRoutes,
  ...backupRoutes,
  ...batchRoutes,
  ...brandRoutes,
  ...chatRoutes,
  ...eventRoutes,
  ...familyRoutes,
  ...feedRoutes,
  ...homeworkRoutes,
  ...freeTimeRoutes,
  ...lookupRoutes,
  ...moneyRoutes,
  ...pushRoutes,
  ...overviewRoutes,
  ...notificationRoutes,
  ...reportRoutes,
  ...rosterRoutes,
  ...schoolRoutes,
  ...summaryRoutes,
  ...timetableImportRoutes,
  ...timetableRoutes,
  ...tokenRoutes,
  ...userManagementRoutes,
  ...userRoutes,
  ...webhookRoutes,
];

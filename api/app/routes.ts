import { backupRoutes } from '../features/backup/routes';
import { eventRoutes } from './event-routes';
import { academicRoutes } from '../features/academics/routes';
import { auditRoutes } from '../features/audit/routes';
import { accountRoutes } from '../features/auth/account-routes';
import { authRoutes } from '../features/auth/routes';
import { batchRoutes } from '../features/batches/routes';
import { chatRoutes } from '../features/chat/routes/all';
import { calendarRoutes } from '../features/classes/calendar/routes';
import { classRoutes } from '../features/classes/series/routes';
import { meetingRoutes } from '../features/classes/meetings/routes';
import { planningRoutes } from '../features/classes/planning/routes';
import { feedRoutes } from '../features/feeds/routes';
import { lookupRoutes } from '../features/lookups/routes';
import { reportRoutes } from '../features/reports/routes';
import { rosterRoutes } from '../features/roster/routes';
import { schoolRoutes } from '../features/school/routes';
import { summaryRoutes } from '../features/summaries/routes';
import { tokenRoutes } from '../features/tokens/routes';
import { userManagementRoutes } from '../features/users/management-routes';
import { userRoutes } from '../features/users/routes';
import type { Route } from '../platform/http/route';

export const routes: readonly Route[] = [
  ...academicRoutes,
  ...accountRoutes,
  ...auditRoutes,
  ...authRoutes,
  ...backupRoutes,
  ...batchRoutes,
  ...calendarRoutes,
  ...chatRoutes,
  ...classRoutes,
  ...eventRoutes,
  ...feedRoutes,
  ...lookupRoutes,
  ...meetingRoutes,
  ...planningRoutes,
  ...reportRoutes,
  ...rosterRoutes,
  ...schoolRoutes,
  ...summaryRoutes,
  ...tokenRoutes,
  ...userManagementRoutes,
  ...userRoutes,
];

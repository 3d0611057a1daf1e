import { backupRoutes } from './backup/routes';
import { eventRoutes } from './events/routes';
import { academicRoutes } from './features/academics/routes';
import { authRoutes } from './features/auth/routes';
import { batchRoutes } from './features/batches/routes';
import { chatRoutes } from './features/chat/routes';
import { calendarRoutes } from './features/classes/calendar-routes';
import { classRoutes } from './features/classes/class-routes';
import { meetingRoutes } from './features/classes/meeting-routes';
import { lookupRoutes } from './features/lookups/routes';
import { schoolRoutes } from './features/school/routes';
import { tokenRoutes } from './features/tokens/routes';
import { userRoutes } from './features/users/routes';
import type { Route } from './http/route';

export const routes: readonly Route[] = [
  ...academicRoutes,
  ...authRoutes,
  ...backupRoutes,
  ...batchRoutes,
  ...calendarRoutes,
  ...chatRoutes,
  ...classRoutes,
  ...eventRoutes,
  ...lookupRoutes,
  ...meetingRoutes,
  ...schoolRoutes,
  ...tokenRoutes,
  ...userRoutes,
];

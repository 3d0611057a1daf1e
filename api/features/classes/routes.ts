import { calendarRoutes } from './calendar/routes';
import { holidayRoutes } from './holidays/routes';
import { leaveRoutes } from './leave/routes';
import { meetingRoutes } from './meetings/routes';
import { planningRoutes } from './planning/routes';
import { classRoutes } from './series/routes';

export const timetableRoutes = [
  ...calendarRoutes,
  ...classRoutes,
  ...holidayRoutes,
  ...leaveRoutes,
  ...meetingRoutes,
  ...planningRoutes,
];

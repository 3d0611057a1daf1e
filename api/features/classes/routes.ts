import { calendarRoutes } from './calendar/routes';
import { meetingRoutes } from './meetings/routes';
import { planningRoutes } from './planning/routes';
import { classRoutes } from './series/routes';

export const timetableRoutes = [...calendarRoutes, ...classRoutes, ...meetingRoutes, ...planningRoutes];

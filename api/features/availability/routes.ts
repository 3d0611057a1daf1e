import { holidayRoutes } from './holidays/routes';
import { hoursRoutes } from './hours/routes';
import { leaveRoutes } from './leave/routes';

export const availabilityRoutes = [...hoursRoutes, ...leaveRoutes, ...holidayRoutes];

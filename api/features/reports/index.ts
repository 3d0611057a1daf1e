export { CANCELLED_BY_STUDENT, CANCELLED_WITHOUT_NOTICE, SCHEDULED_MINUTES } from './figures';
export { refuseIfUnconfirmed } from './locking';
export { reportRoutes } from './routes';
export { namedShape } from './shapes';

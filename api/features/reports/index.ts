export { refuseIfUnconfirmed } from './locking';
export { reportRoutes } from './routes';

export { createUser } from './actions';
export { userManagementRoutes } from './management-routes';
export { userRoutes } from './routes';

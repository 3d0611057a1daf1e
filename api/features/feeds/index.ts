export { revokeFeeds } from './actions';
export { feedRoutes } from './routes';

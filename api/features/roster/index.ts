export { rosterRoutes } from './routes';
export { finishImports } from './run-import';

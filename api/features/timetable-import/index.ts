export { timetableImportRoutes } from './routes';

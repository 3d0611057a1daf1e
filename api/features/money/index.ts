export { eraseFromDrafts } from './invoices/drafting';
export { moneyRoutes } from './routes';

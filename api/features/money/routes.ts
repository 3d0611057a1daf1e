import { documentRoutes } from './documents/routes';
import { invoiceRoutes } from './invoices/routes';
import { payRoutes } from './pay/routes';
import { paymentRoutes } from './payments/routes';
import { rateRoutes } from './rates/routes';
import { moneyReportRoutes } from './reports/routes';

export const moneyRoutes = [
  ...rateRoutes,
  ...invoiceRoutes,
  ...paymentRoutes,
  ...payRoutes,
  ...documentRoutes,
  ...moneyReportRoutes,
];

import { invoiceRoutes } from './invoices/routes';
import { payRoutes } from './pay/routes';
import { paymentRoutes } from './payments/routes';
import { rateRoutes } from './rates/routes';

export const moneyRoutes = [...rateRoutes, ...invoiceRoutes, ...paymentRoutes, ...payRoutes];

export { deliverPushes, type IsStillDue } from './deliver';
export { eraseFromPushes, queuePushes, type Push } from './queue';
export { pushRoutes } from './routes';

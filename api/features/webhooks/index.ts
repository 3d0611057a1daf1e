export { createWebhook, pauseWebhook } from './actions';
export { deliverWebhooks } from './deliver';
export { announceRestoredWebhooks, forgetOldDeliveries, pauseRestoredWebhooks } from './health';
export {
  queueAbsenceEvents,
  queueEnrolmentEvents,
  queueIssuedInvoices,
  queueMeetingEvents,
  queuePaidInvoices,
  queueSummaryEvents,
  queueUserEvents,
} from './reactions';
export { webhookRoutes } from './routes';

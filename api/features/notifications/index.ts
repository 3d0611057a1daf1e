export { notifyOfAbsence, settleWithdrawnAbsence } from './absences';
export { alertAdmins, settleAlerts } from './alerts';
export {
  notifyOfMessages,
  notifyOfReport,
  settleRemovedMessage,
  settleReports,
  settleSeenMessages,
} from './chat/reactions';
export { markOwnRead } from './entries';
export { dropEntriesOfLostWards } from './families';
export { eraseFromNotifications } from './forget';
export { notifyOfHandIn, notifyOfReturn } from './homework';
export { notificationJobs } from './jobs';
export { notifyOfLeaveDecision, notifyOfLeaveRequest } from './leave';
export { finishMail } from './mail/finish';
export { notifyPaidTeachers, notifyPayers, settlePaidInvoices, settleVoidedInvoice } from './money';
export { judgePush } from './pushes';
export { notificationRoutes } from './routes';
export { saveSettings } from './settings';
export { dropEntriesOfWithdrawn, notifyOfMoves, notifyOfRequest } from './summaries';
export { skipNotificationBacklog } from './sweeps';
export { settleClassReminders } from './timetable/class-soon';
export { notifyParticipants } from './timetable/notices';
export { notifyOfStoppedWebhook, settleWebhookPause } from './webhooks';

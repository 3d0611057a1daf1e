export { approveSummary, rejectSummary, reviewSummary } from './deciding';
export { syncSummaries, syncSummariesOfChanged, withdrawSummaries } from './follow-meetings';
export { refuseIfAttendanceIsOrphaned } from './follow-rosters';
export type { Submission } from './inputs';
export { catchUpSummaries, openSummaries } from './jobs';
export { resetApprovers } from './publish';
export { summaryRoutes } from './routes';
export { saveDraft, submitSummary } from './writing';

export { restoreForNewClassmates } from './classmates';
export { reportAbsence } from './actions';
export { eraseFromAbsences } from './erase';
export { ABSENCE_MATTERS } from './expressions';
export { syncAbsencesOfChanged, syncAbsencesOfEnrolled } from './follow-timetable';
export { reportPeriod } from './periods';
export { absenceRoutes } from './routes';

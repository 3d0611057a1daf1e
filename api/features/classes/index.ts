export { meetingAt } from './calendar/embed';
export { endsAfter, isAhead, listNeedingCover } from './calendar/queries';
export {
  meetingsInReach,
  meetingsInReachAsStaff,
  meetingsInvolving,
  meetingsOfStudents,
  meetingsShownOf,
  wardsAt,
} from './calendar/reach';
export type { ChangeAudience } from './changes/audiences';
export { publishCalendarEvents } from './changes/calendar-events';
export { latest, sidesOf, type Change } from './changes/change';
export type { Notice } from './changes/notice';
export {
  archiveClassesOfBatch,
  refuseIfLockedMeetingsChangeHands,
  refuseIfMeetingsFallOutside,
  touchMeetingsOfRenamedBatch,
} from './follow-batches';
export { showInstant } from './format';
export { createHoliday } from './holidays/actions';
export {
  assignCover,
  bookMakeUp,
  cancelMeeting,
  markTeacherNoShow,
  requireReason,
  rescheduleMeeting,
} from './meetings/actions';
export { cancelEmptiedMeetings, restoreWhereFree } from './meetings/emptied';
export { setMeetingOutcome } from './meetings/outcome';
export { timetableRoutes } from './routes';
export { byStart, minutesOf } from './schedule/occurrences';
export { dayAt, daysBetween, weekdayOf } from './schedule/days';
export { createClass, updateClass } from './series/actions';
export { MAX_MINUTES, minutesShape, type Slot } from './shapes/class';
export { meetingShape, meetingStatusShape } from './shapes/meeting';
export type { MeetingRow } from './tables';

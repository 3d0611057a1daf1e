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
export { touchMadeUp } from './meetings/make-ups';
export { setMeetingOutcome } from './meetings/outcome';
export { timetableRoutes } from './routes';
export { byStart, minutesOf } from './schedule/occurrences';
export { dayAt, daysBetween, earlierOf, laterOf, mondayOf, weekdayOf } from './schedule/days';
export type { Period } from './schedule/periods';
export { newMeeting } from './schedule/series';
export { createClass, updateClass } from './series/actions';
export { addLaidOutClasses, type LaidOutClass } from './series/laid-out';
export { MAX_YEARS } from './series/plans';
export { MAX_MINUTES, MAX_SLOTS, MAX_SUBJECTS, joinLinkShape, minutesShape, type Slot } from './shapes/class';
export { meetingShape, meetingStatusShape } from './shapes/meeting';
export type { ClassRow, MeetingRow } from './tables';

export { meetingAt } from './calendar/embed';
export { endsAfter, isAhead } from './calendar/queries';
export {
  meetingsInReach,
  meetingsInReachAsStaff,
  meetingsInvolving,
  meetingsOfStudents,
  meetingsShownOf,
  wardsAt,
} from './calendar/reach';
export { publishCalendarEvents } from './changes/calendar-events';
export { mailParticipants } from './changes/notices';
export {
  archiveClassesOfBatch,
  refuseIfLockedMeetingsChangeHands,
  refuseIfMeetingsFallOutside,
  touchMeetingsOfRenamedBatch,
} from './follow-batches';
export { showInstant } from './format';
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
export { createClass, updateClass } from './series/actions';
export type { Slot } from './shapes/class';
export { meetingShape, meetingStatusShape } from './shapes/meeting';
export type { MeetingRow } from './tables';

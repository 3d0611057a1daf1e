export { eraseFromAvailability } from './erase';
export { holidayAt, readHolidaysOfBatch, type BatchHoliday } from './holidays/queries';
export { hoursDuring, intervalOf, isWithin, type Interval } from './hours/intervals';
export { readStatedHours } from './hours/queries';
export { TEACHER_IS_ON_LEAVE, readApprovedLeave, type ApprovedLeave } from './leave/queries';
export { lockTeachers } from './locks';
export { assertWithinTwoYears } from './ranges';
export { availabilityRoutes } from './routes';

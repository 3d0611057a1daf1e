export { createBatch } from './actions';
export { assertCanServeAs, assertInOrder, assertNotArchived, assertWithinBatch } from './checks';
export {
  ENROLLED_ON_THE_DAY,
  coversDay,
  coversMeeting,
  enrolledOn,
  hasNotLeft,
  type EnrolmentDates,
} from './enrolled';
export { enrolStudents, type EnrolmentChange, type StudentInBatch } from './enrolments';
export { endEnrolmentsOfLeavers } from './leavers';
export {
  assertManages,
  batchesAttended,
  batchesInReach,
  classesTaught,
  lockBatches,
  lockManagedBatch,
  lockManagedBatches,
  managesBatch,
  type Viewing,
} from './policy';
export { batchAt, batchesAmong, readBatch } from './queries';
export { batchRoutes } from './routes';
export { MAX_BATCH_SIZE, batchShape, rosterShape, type Batch, type Roster } from './shapes';
export { currentClassTeachers, isAheadOrRecent } from './teachers';

export {
  publishBatch,
  publishBatches,
  publishChapters,
  publishDeletedPerson,
  publishNames,
  publishPeople,
  publishPeriodLock,
  publishSchool,
  publishSubject,
} from './reactions';

export {
  publishBatch,
  publishBatches,
  publishChapters,
  publishDeletedPerson,
  publishNames,
  publishPeople,
  publishPeriodLock,
  publishReminder,
  publishSchool,
  publishSubject,
} from './reactions';

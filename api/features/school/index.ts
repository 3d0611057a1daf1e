export { updateSchool } from './actions';
export {
  assertLockable,
  assertUnlocked,
  holdPeriodLock,
  isLocked,
  lockSchool,
  type AssertUnlocked,
} from './period-lock';
export { endOfDay, periodQueryShape, resolvePeriod, type Period } from './period';
export { needsSetup, readSchool } from './queries';
export { schoolRoutes } from './routes';
export { taxPercentShape } from './shapes';

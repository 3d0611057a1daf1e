export { linkGuardian } from './actions';
export {
  IS_UNUSED_GUARDIAN,
  copyDetailsToWards,
  followGuardianDetails,
  linkNewPeople,
  releaseAddresses,
} from './first-guardian';
export {
  eraseFromFamilies,
  followDeletedPerson,
  keepFamilyRolesApart,
  resetGuardiansOfEnrolled,
  resetGuardiansOfPeople,
} from './follow-people';
export { guardianIdsAt, guardianIdsOf } from './queries';
export { readInboxes, type Inbox } from './inboxes';
export { familyRoutes } from './routes';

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
export { readInboxes } from './inboxes';
export { guardianIdsAt, guardianIdsOf } from './queries';
export { familyRoutes } from './routes';

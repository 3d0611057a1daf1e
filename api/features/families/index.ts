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
export { FORMER_GUARDIAN_ADDRESSES, studentIdsWithFormerAddress } from './former-addresses';
export { guardianIdsAt, guardianIdsOf } from './queries';
export { readInboxes, type Inbox } from './inboxes';
export { familyRoutes } from './routes';

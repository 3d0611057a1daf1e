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
export { GUARDIAN_ADDRESSES, guardianIdsAt, guardianIdsOf, studentIdsWithGuardian } from './queries';
export { readInboxes, type Inbox } from './inboxes';
export { familyRoutes } from './routes';
export { changesToGuardian, storeNamedGuardians, type NamedGuardian } from './named-guardians';
export { refusalToLink } from './policy';
export { MAX_GUARDIANS } from './shapes';

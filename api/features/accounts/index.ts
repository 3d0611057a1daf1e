export { readAvatar, removeAvatar, setAvatar } from './avatars';
export { insertUsers, mergeDetails, setGuardianDetails, type GuardianDetails } from './bulk';
export {
  adultAddressOf,
  announceLeaving,
  changeAddresses,
  changeRoles,
  erasePerson,
  setActive,
} from './changes';
export { replacePassword, resetPassword, setProvenAddress, type PasswordChange } from './credentials';
export { explainDuplicate } from './duplicates';
export { isPasswordExposed, knownTo, knownToAfterNewAddress } from './known-passwords';
export { assertNotLastRootAdmin, lockAgainstLeaving, lockEditableUser, lockManagedUser } from './locks';
export { queueMail } from './mail';
export { peopleAmong, personAt, personShape, type Person } from './person';
export { assertMayAssign, assertMayManage, mayAssign, mayHandOverAccounts, mayManage } from './policy';
export {
  idsOfThoseWhoMay,
  idsOfThoseWhoMayAll,
  listAppointed,
  listUsers,
  readUser,
  toUser,
  type UserRow,
} from './queries';
export {
  deleteUnusedUser,
  insertUser,
  noteActivity,
  noteSignIn,
  overwriteRegistration,
  saveDetails,
} from './records';
export { roleNameShape, studentStatusShape, userQueryShape, userShape, type User } from './shapes';
export { IS_NEWCOMER, clearUnprovenRegistrations } from './unproven';

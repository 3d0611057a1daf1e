export { accountRoutes } from './account-routes';
export { authenticateLogin, findActor, findCaller } from './callers';
export { prepareFirstAdmin, setUpSchool } from './first-admin';
export { WAS_INVITED, holdsMailedInvitation, inviteAfresh, invitePeople } from './invitations';
export { mailSecretLinks } from './link-mail';
export { hashPassword, passwordShape } from './passwords';
export { issueResetLink } from './recovery';
export {
  endAllLogins,
  endLogins,
  forgetExpiredLogins,
  restartSockets,
  revokeCopiedLinks,
  revokeSecretLinks,
} from './revoke';
export { authRoutes } from './routes';
export { issueSecretLink } from './secret-links';
export { dropSecondStepsOfGuests, holdThoseWithoutSecondStep } from './second-step/actions';
export { eraseSignInMethods } from './sign-in-methods';
export { dropUnvouchedLinks, findLinkOf, shutOutOldAddresses, usesSignOn } from './sign-on/links';

export { resetContacts } from './contacts/contacts';
export { eraseChatOf } from './erase';
export { createGroup, removeGroupMember } from './groups/actions';
export { followRosters, openBatchGroup, syncBatchGroups, syncGroupOfBatch } from './groups/batch-groups';
export { removeGuardiansFromGroups } from './groups/guardians';
export { addAttachment, forgetUnsentFiles } from './messages/attachments';
export { sendMessages } from './messages/send';
export { chatRoutes } from './routes/all';
export { markThreadSeen, openDirectThread } from './threads/actions';
export {
  publishGroupOfArchivedBatch,
  publishThreadsOfGuardians,
  publishThreadsOfPeople,
} from './threads/reactions';

import {
  eraseFromAbsences,
  syncAbsencesOfChanged,
  syncAbsencesOfEnrolled,
  restoreForNewClassmates,
} from '../features/absences';
import { refreshAttention } from '../features/attention';
import { eraseFromAuditLog, keepNameForAuditLog } from '../features/audit';
import {
  revokeSecretLinks,
  revokeCopiedLinks,
  restartSockets,
  endLogins,
  inviteAfresh,
  dropSecondStepsOfGuests,
  dropUnvouchedLinks,
  eraseSignInMethods,
  holdThoseWithoutSecondStep,
  shutOutOldAddresses,
} from '../features/auth';
import { eraseFromAvailability } from '../features/availability';
import { endEnrolmentsOfLeavers } from '../features/batches';
import {
  resetContacts,
  eraseChatOf,
  syncGroupOfBatch,
  syncBatchGroups,
  publishThreadsOfPeople,
  publishGroupOfArchivedBatch,
  publishThreadsOfGuardians,
  removeGuardiansFromGroups,
} from '../features/chat';
import {
  archiveClassesOfBatch,
  refuseIfMeetingsFallOutside,
  touchMadeUp,
  touchMeetingsOfRenamedBatch,
  refuseIfLockedMeetingsChangeHands,
  publishCalendarEvents,
} from '../features/classes';
import {
  linkNewPeople,
  copyDetailsToWards,
  followGuardianDetails,
  releaseAddresses,
  keepFamilyRolesApart,
  resetGuardiansOfPeople,
  followDeletedPerson,
  eraseFromFamilies,
  resetGuardiansOfEnrolled,
} from '../features/families';
import { revokeFeeds } from '../features/feeds';
import {
  eraseWorkOf,
  publishHandIn,
  publishHomeworkOfMoved,
  publishHomeworkSetting,
  refuseIfWorkIsLost,
} from '../features/homework';
import {
  publishBatch,
  publishBatches,
  publishChapters,
  publishDeletedPerson,
  publishNames,
  publishPeople,
  publishPeriodLock,
  publishSchool,
  publishSubject,
  publishReminder,
} from '../features/live-records';
import { eraseFromDrafts, keepTermsOfOldNotice, mailInvoices, mailCreditNote } from '../features/money';
import {
  dropEntriesOfLostWards,
  dropEntriesOfWithdrawn,
  eraseFromNotifications,
  notifyOfAbsence,
  notifyOfHandIn,
  notifyOfLeaveDecision,
  notifyOfLeaveRequest,
  notifyOfMessages,
  notifyOfMoves,
  notifyOfReport,
  notifyOfRequest,
  notifyOfReturn,
  notifyOfStoppedWebhook,
  notifyPaidTeachers,
  notifyParticipants,
  notifyPayers,
  settleClassReminders,
  settleRemovedMessage,
  settleReports,
  settleSeenMessages,
  settlePaidInvoices,
  settleVoidedInvoice,
  settleWebhookPause,
  settleWithdrawnAbsence,
} from '../features/notifications';
import { eraseFromPushes } from '../features/push';
import { refuseIfUnconfirmed } from '../features/reports';
import {
  resetApprovers,
  refuseIfAttendanceIsOrphaned,
  withdrawSummaries,
  syncSummariesOfChanged,
  eraseCommentsOn,
  publishApprovals,
} from '../features/summaries';
import { revokeTokensOfNonStaff, revokeTokens } from '../features/tokens';
import {
  queueAbsenceEvents,
  queueEnrolmentEvents,
  queueIssuedInvoices,
  queueMeetingEvents,
  queuePaidInvoices,
  queueSummaryEvents,
  queueUserEvents,
} from '../features/webhooks';
import type { Reactions } from '../platform/actions/transaction';
import { eraseFromEvents } from '../platform/events/redact';
import { eraseFromMail } from '../platform/mail/forget';
import { eraseKeptAnswers } from '../platform/retries/keyed-writes';

/** What follows from each fact, in order, in the transaction of the action that announced it. */
export const reactions: Reactions = {
  SchoolChanged: [
    holdThoseWithoutSecondStep,
    resetApprovers,
    resetContacts,
    keepTermsOfOldNotice,
    publishHomeworkSetting,
    publishSchool,
  ],
  BrandChanged: [publishSchool],
  InvitationsRetried: [inviteAfresh],
  PeriodLocked: [refuseIfUnconfirmed, publishPeriodLock],
  PeriodUnlocked: [publishPeriodLock],

  SubjectChanged: [publishSubject],
  ChaptersChanged: [publishChapters],

  PeopleChanged: [publishPeople],
  NamesOrPicturesChanged: [publishNames],

  AccountsCreated: [queueUserEvents],
  PeopleAdded: [linkNewPeople],
  ContactDetailsChanged: [copyDetailsToWards],
  GuardianDetailsChanged: [followGuardianDetails],
  AddressesWanted: [releaseAddresses],

  AddressesChanged: [revokeSecretLinks, shutOutOldAddresses, copyDetailsToWards, publishPeople],
  RolesChanged: [
    revokeTokensOfNonStaff,
    revokeCopiedLinks,
    restartSockets,
    removeGuardiansFromGroups,
    publishThreadsOfPeople,
    keepFamilyRolesApart,
    publishPeople,
    refreshAttention,
  ],
  ActiveChanged: [publishThreadsOfPeople, resetGuardiansOfPeople, refreshAttention],
  AccessRevoked: [endLogins, revokeTokens, revokeFeeds, revokeSecretLinks],
  PasswordsEnded: [dropUnvouchedLinks],
  RegistrationsReclaimed: [dropSecondStepsOfGuests],
  PeopleLeft: [endEnrolmentsOfLeavers],
  PersonDeleted: [keepNameForAuditLog, followDeletedPerson, publishDeletedPerson],
  PersonErased: [
    eraseSignInMethods,
    eraseChatOf,
    eraseFromMail,
    eraseFromPushes,
    eraseFromEvents,
    eraseFromAuditLog,
    eraseFromAbsences,
    eraseFromFamilies,
    eraseFromAvailability,
    eraseCommentsOn,
    eraseWorkOf,
    eraseFromDrafts,
    eraseKeptAnswers,
    eraseFromNotifications,
  ],
  FamiliesChanged: [publishThreadsOfGuardians, dropEntriesOfLostWards],

  BatchChanged: [
    archiveClassesOfBatch,
    refuseIfMeetingsFallOutside,
    touchMeetingsOfRenamedBatch,
    syncGroupOfBatch,
    publishGroupOfArchivedBatch,
    publishBatch,
    refreshAttention,
  ],
  BatchesRemoving: [publishBatches],
  RosterChanged: [
    refuseIfAttendanceIsOrphaned,
    refuseIfLockedMeetingsChangeHands,
    syncBatchGroups,
    resetGuardiansOfEnrolled,
    syncAbsencesOfEnrolled,
    restoreForNewClassmates,
    queueEnrolmentEvents,
    publishBatches,
    refreshAttention,
  ],

  LeaveRequested: [notifyOfLeaveRequest],
  LeaveDecided: [refreshAttention, notifyOfLeaveDecision],

  ClassesChanged: [syncBatchGroups, refreshAttention],
  JoinLinkChanged: [notifyParticipants],
  MeetingsRemoving: [withdrawSummaries],
  MeetingsChanged: [
    publishCalendarEvents,
    syncSummariesOfChanged,
    syncBatchGroups,
    notifyParticipants,
    queueMeetingEvents,
    syncAbsencesOfChanged,
    settleClassReminders,
    touchMadeUp,
  ],

  AbsenceReported: [notifyOfAbsence, queueAbsenceEvents],
  AbsenceWithdrawn: [settleWithdrawnAbsence],

  InvoicesIssued: [mailInvoices, notifyPayers, queueIssuedInvoices],
  InvoicesPaid: [settlePaidInvoices, queuePaidInvoices],
  InvoiceVoided: [mailCreditNote, settleVoidedInvoice],
  PayStatementsClosed: [notifyPaidTeachers],

  SummariesMoved: [publishApprovals, publishHomeworkOfMoved, notifyOfMoves, queueSummaryEvents],
  SummariesWithdrawing: [refuseIfWorkIsLost, dropEntriesOfWithdrawn],
  HomeworkHandedIn: [publishHandIn, notifyOfHandIn],
  HomeworkReturned: [publishHandIn, notifyOfReturn],
  SummariesRequested: [notifyOfRequest, publishReminder],

  MessagesPosted: [notifyOfMessages],
  MessageRemoved: [settleRemovedMessage],
  ThreadSeen: [settleSeenMessages],
  MessageReported: [notifyOfReport],
  ReportsSettled: [settleReports],

  WebhookStopped: [notifyOfStoppedWebhook],
  WebhookPauseEnded: [settleWebhookPause],
};

import type { Actor } from '../../platform/access/permissions';

declare module '../../platform/actions/facts' {
  interface Facts {
    /** In whatever way: by staff, by an import, as a guardian or by registering. */
    AccountsCreated: { userIds: readonly string[] };
    PeopleAdded: { actor: Actor; userIds: readonly string[] };
    /** They were added, edited, or first signed in. A change of address or roles has a fact of its own. */
    PeopleChanged: { userIds: readonly string[] };
    NamesOrPicturesChanged: { userIds: readonly string[] };
    /** A name or an address may have changed. */
    ContactDetailsChanged: { userIds: readonly string[] };
    /** The actor changed these people's `guardianName` or `guardianEmail`. */
    GuardianDetailsChanged: { actor: Actor; userIds: readonly string[] };
    /** The school is about to give these addresses to people. */
    AddressesWanted: { emails: readonly string[] };
    AddressesChanged: { userIds: readonly string[] };
    RolesChanged: { userIds: readonly string[] };
    ActiveChanged: { actor: Actor; userIds: readonly string[]; active: boolean };
    /** Every way into these accounts must end, but for the password that they have now. */
    AccessRevoked: { userIds: readonly string[] };
    /** The passwords that they had were changed, reset or cleared. */
    PasswordsEnded: { userIds: readonly string[] };
    /** Whoever registered these accounts never proved the address, and has been shut out for its owner. */
    RegistrationsReclaimed: { userIds: readonly string[] };
    /** They are in no batch after their last day, which is today unless one is given. */
    PeopleLeft: { actor: Actor; userIds: readonly string[]; lastDay?: string | null };
    /** `adultAddress` is the address that they had, if it was theirs for certain and they were no student. */
    PersonDeleted: { id: string; name: string; adultAddress: string | null };
    PersonErased: { id: string; name: string; newName: string; adultAddress: string | null };
  }
}

import type { Actor } from '../../platform/access/permissions';

declare module '../../platform/actions/facts' {
  interface Facts {
    AddressesChanged: { userIds: readonly string[] };
    RolesChanged: { userIds: readonly string[] };
    ActiveChanged: { actor: Actor; userIds: readonly string[]; active: boolean };
    /** Every way into these accounts must end, but for the password that they have now. */
    AccessRevoked: { userIds: readonly string[] };
    PersonErased: { id: string; name: string; newName: string };
  }
}

import type { Actor } from '../../platform/access/permissions';
import type { School } from './shapes';

declare module '../../platform/actions/facts' {
  interface Facts {
    /** An admin has retried failed mail, and these people's invitations were among it. */
    InvitationsRetried: { userIds: string[] };
    SchoolChanged: { before: School; after: School };
    /** The actor holds the school as it was before. `unapprovedCount` is how many summaries they know to be left unapproved. */
    PeriodLocked: { actor: Actor; through: string; unapprovedCount: number };
    PeriodUnlocked: { lockedThrough: string | null };
  }
}

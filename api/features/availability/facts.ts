import type { Actor } from '../../platform/access/permissions';
import type { LeaveRow } from './tables';

declare module '../../platform/actions/facts' {
  interface Facts {
    /** It waits for a decision. */
    LeaveRequested: { actor: Actor; leave: LeaveRow };
    /** Its status says how: approved, declined or withdrawn. Leave that is entered for a teacher is approved at once. */
    LeaveDecided: { actor: Actor; leave: LeaveRow };
  }
}

import type { Actor } from '../../platform/access/permissions';
import type { EnrolmentChange } from './enrolments';
import type { Batch } from './shapes';

declare module '../../platform/actions/facts' {
  interface Facts {
    BatchChanged: { actor: Actor; before: Batch; after: Batch };
    /** Announced while they still have their people. One that has classes is then archived instead. */
    BatchesRemoving: { batchIds: readonly string[] };
    RosterChanged: { actor: Actor; batchIds: readonly string[]; changes: readonly EnrolmentChange[] };
  }
}

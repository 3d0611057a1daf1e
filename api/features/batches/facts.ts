import type { Actor } from '../../platform/access/permissions';
import type { EnrolmentChange } from './enrolments';
import type { Batch } from './shapes';

declare module '../../platform/actions/facts' {
  interface Facts {
    BatchChanged: { actor: Actor; before: Batch; after: Batch };
    RosterChanged: { batchIds: readonly string[]; changes: readonly EnrolmentChange[] };
  }
}

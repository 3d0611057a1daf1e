import type { Message } from '../../../../languages/server';
import type { Reason } from '../../lookups';

/** What to tell the people whom an action affects. */
export interface Notice {
  /** Opens the subject line, such as "Cancelled". */
  headline: Message;
  /** A sentence of the product's own, below the meetings. */
  remark?: Message;
  reason?: Reason;
  note?: string | null;
  /** Meetings that are over are normally left out: correcting the record is no news. */
  includesPast?: boolean;
}

import type { Actor } from '../../platform/access/permissions';
import type { MeetingRow } from '../classes';

declare module '../../platform/actions/facts' {
  interface Facts {
    AbsenceReported: {
      actor: Actor;
      student: { id: string; name: string };
      /** At least one, as they now stand: one that the absence emptied is cancelled. */
      meetings: readonly MeetingRow[];
    };
    /** A meeting that is still cancelled could not be restored. */
    AbsenceWithdrawn: Facts['AbsenceReported'];
  }
}

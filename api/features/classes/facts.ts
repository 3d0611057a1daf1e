import type { Actor } from '../../platform/access/permissions';
import type { ChangeAudience } from './changes/audiences';
import type { Change } from './changes/change';
import type { Notice } from './changes/notice';

declare module '../../platform/actions/facts' {
  interface Facts {
    /** The meetings still exist, and are deleted next. */
    MeetingsRemoving: { meetingIds: readonly string[] };
    MeetingsChanged: {
      actor: Actor;
      batchIds: readonly string[];
      changes: readonly Change[];
      /** What each teacher and student sees of the changes. */
      audiences: readonly ChangeAudience[];
      /** Without one, nobody is notified. */
      notice?: Notice;
    };
    /** A class has a new join link, and these of its meetings are soon. They are otherwise the same. */
    JoinLinkChanged: Facts['MeetingsChanged'];
    /** A class of each of these batches was added, edited or removed. */
    ClassesChanged: { batchIds: readonly string[] };
  }
}

import { Button } from '@blueprintjs/core';
import { Suspense, useState, type ReactElement } from 'react';
import type { MeetingStatus } from '../../apollo/schema.generated';
import { useNow } from '../hooks/use-now';
import { lazyComponent } from '../lazy-component';

const ReportDialog = lazyComponent(() => import('./report-dialog').then((module) => module.ReportDialog));

interface ReportButtonProps {
  meeting: { id: string; start: string; status: MeetingStatus };
  text: string;
  /** Hides the button, but leaves an open form as it is. */
  hidden?: boolean;
}

/** Offered until the meeting starts. */
export function ReportButton({ meeting, text, hidden }: ReportButtonProps): ReactElement {
  const [open, setOpen] = useState(false);
  const isAhead = useNow() < Date.parse(meeting.start) && meeting.status !== 'CANCELLED';
  return (
    <>
      {isAhead && !hidden && <Button size="small" text={text} onClick={() => setOpen(true)} />}
      {open && (
        <Suspense>
          <ReportDialog meetingId={meeting.id} onClose={() => setOpen(false)} />
        </Suspense>
      )}
    </>
  );
}

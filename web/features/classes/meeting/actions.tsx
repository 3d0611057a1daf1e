import { Button } from '@blueprintjs/core';
import { useState, type ComponentType, type ReactElement } from 'react';
import { useNow } from '../../../ui/hooks/use-now';
import {
  CancelDialog,
  CoverDialog,
  MakeUpDialog,
  NoShowDialog,
  RescheduleDialog,
  RestoreDialog,
  type ActionDialogProps,
} from './action-dialogs';
import type { MeetingDetailsFragment } from './meeting.generated';

type Meeting = MeetingDetailsFragment & { makeUp?: object | null };

interface Action {
  label: string;
  Dialog: ComponentType<ActionDialogProps>;
  isOffered: (meeting: Meeting, now: number) => boolean;
}

const isOff = ({ status }: Meeting): boolean => status === 'CANCELLED' || status === 'TEACHER_NO_SHOW';
const isOwed = (meeting: Meeting): boolean =>
  meeting.makeUp === null && (isOff(meeting) || meeting.status === 'STUDENT_NO_SHOW');

const ACTIONS = {
  reschedule: { label: 'Reschedule', Dialog: RescheduleDialog, isOffered: (meeting) => meeting.canMove },
  cover: {
    label: 'Find cover',
    Dialog: CoverDialog,
    isOffered: (meeting) => meeting.canMove && meeting.canManage,
  },
  noShow: {
    label: 'Teacher no-show',
    Dialog: NoShowDialog,
    isOffered: (meeting, now) => meeting.canMove && meeting.canManage && Date.parse(meeting.start) <= now,
  },
  cancel: { label: 'Cancel meeting', Dialog: CancelDialog, isOffered: (meeting) => meeting.canMove },
  makeUp: {
    label: 'Book a make-up',
    Dialog: MakeUpDialog,
    isOffered: (meeting) => meeting.canManage && isOwed(meeting),
  },
  restore: {
    label: 'Restore',
    Dialog: RestoreDialog,
    isOffered: (meeting) => meeting.canManage && isOff(meeting) && isOwed(meeting),
  },
} satisfies Record<string, Action>;

type ActionName = keyof typeof ACTIONS;

interface MeetingActionsProps {
  meeting: Meeting;
  /** For a table's row, which has room for few. */
  only?: readonly ActionName[];
}

/** A button for each thing that the viewer can do to a meeting now. */
export function MeetingActions({ meeting, only }: MeetingActionsProps): ReactElement {
  const [open, setOpen] = useState<Action>();
  const now = useNow();
  const actions: Action[] = only?.map((name) => ACTIONS[name]) ?? Object.values(ACTIONS);
  return (
    <>
      {actions
        .filter((action) => action.isOffered(meeting, now))
        .map((action) => (
          <Button
            key={action.label}
            text={action.label}
            size={only ? 'small' : 'medium'}
            onClick={() => setOpen(action)}
          />
        ))}
      {open && <open.Dialog meeting={meeting} onClose={() => setOpen(undefined)} />}
    </>
  );
}

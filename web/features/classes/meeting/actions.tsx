import { Button } from '@blueprintjs/core';
import { useState, type ComponentType, type ReactElement } from 'react';
import { t } from '../../../language/t';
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
import type { MeetingDetailsFragment, MeetingLinksFragment } from './meeting.generated';

type Meeting = MeetingDetailsFragment &
  Partial<Pick<MeetingLinksFragment, 'makeUp' | 'class'>> & { batch: { archived?: boolean } };

interface Action {
  label: string;
  Dialog: ComponentType<ActionDialogProps>;
  isOffered: (meeting: Meeting, now: number) => boolean;
}

const isOff = ({ status }: Meeting): boolean => status === 'CANCELLED' || status === 'TEACHER_NO_SHOW';
const isOwed = (meeting: Meeting): boolean =>
  meeting.makeUp === null && (isOff(meeting) || meeting.status === 'STUDENT_NO_SHOW');

/** An archived class has no upcoming meetings. */
const isPastItsClass = (meeting: Meeting, now: number): boolean =>
  meeting.class?.archived === true && Date.parse(meeting.start) > now;

const ACTIONS = {
  reschedule: {
    label: t('Reschedule'),
    Dialog: RescheduleDialog,
    isOffered: (meeting) => meeting.canMove && !meeting.batch.archived,
  },
  cover: {
    label: t('Find cover'),
    Dialog: CoverDialog,
    isOffered: (meeting) => meeting.canMove && meeting.canManage,
  },
  noShow: {
    label: t('Teacher no-show'),
    Dialog: NoShowDialog,
    isOffered: (meeting, now) => meeting.canMove && meeting.canManage && Date.parse(meeting.start) <= now,
  },
  cancel: { label: t('Cancel meeting'), Dialog: CancelDialog, isOffered: (meeting) => meeting.canMove },
  makeUp: {
    label: t('Book a make-up'),
    Dialog: MakeUpDialog,
    isOffered: (meeting) => meeting.canManage && isOwed(meeting) && !meeting.batch.archived,
  },
  restore: {
    label: t('Restore'),
    Dialog: RestoreDialog,
    isOffered: (meeting, now) =>
      meeting.canManage && isOff(meeting) && isOwed(meeting) && !isPastItsClass(meeting, now),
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

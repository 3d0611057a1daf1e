import { useState, type DOMAttributes, type HTMLAttributes } from 'react';
import { t } from '../../../../language/t';
import { announce } from '../../../../ui/feedback/announce';
import type { MeetingDetailsFragment } from '../../meeting/meeting.generated';
import type { TeacherColumn } from './columns';
import { columnStepOf } from './day-scale';

export interface HandOver {
  meeting: MeetingDetailsFragment;
  teacher: TeacherColumn['teacher'];
}

interface Handing {
  /** The meeting that is held, and the teacher over whose column it is. */
  held: HandOver | undefined;
  cardProps: (meeting: MeetingDetailsFragment) => HTMLAttributes<HTMLElement>;
  columnProps: (column: TeacherColumn) => DOMAttributes<HTMLElement>;
}

/** Takes a meeting to another teacher's column, by dragging or by the left and right arrow keys and Enter. */
export function useHandOver(columns: readonly TeacherColumn[], onOffer: (offer: HandOver) => void): Handing {
  const [held, setHeld] = useState<HandOver>();
  const letGo = (): void => setHeld(undefined);
  const isAway = held !== undefined && held.teacher.id !== held.meeting.teacher.id;

  function drop(): void {
    if (isAway) onOffer(held);
    letGo();
  }

  function carry(meeting: MeetingDetailsFragment, step: number): void {
    const places = columns.filter((column) => column.bookable || column.teacher.id === meeting.teacher.id);
    const { id } = (held ?? meeting).teacher;
    const teacher = places[places.findIndex((column) => column.teacher.id === id) + step]?.teacher;
    if (!teacher) return;
    setHeld({ meeting, teacher });
    announce(
      teacher.id === meeting.teacher.id
        ? t('Back with its teacher')
        : t('Enter gives it to {teacher}', { teacher: teacher.name }),
    );
  }

  function cardProps(meeting: MeetingDetailsFragment): HTMLAttributes<HTMLElement> {
    if (!meeting.canMove || !meeting.canManage) return {};
    return {
      draggable: true,
      onDragStart({ dataTransfer }) {
        dataTransfer.effectAllowed = 'move';
        dataTransfer.setData('text/plain', meeting.name);
        setHeld({ meeting, teacher: meeting.teacher });
      },
      onDragEnd: letGo,
      onKeyDown(event) {
        const step = event.altKey || event.metaKey ? 0 : columnStepOf(event.key);
        if (step !== 0) carry(meeting, step);
        else if (event.key === 'Enter' && isAway) drop();
        else if (event.key === 'Escape') letGo();
        else return;
        event.preventDefault();
      },
      onBlur: letGo,
    };
  }

  const columnProps = (column: TeacherColumn): DOMAttributes<HTMLElement> => ({
    onDragOver(event) {
      if (!held) return;
      const teacher = column.bookable ? column.teacher : held.meeting.teacher;
      if (teacher.id !== held.meeting.teacher.id) event.preventDefault();
      if (teacher.id !== held.teacher.id) setHeld({ meeting: held.meeting, teacher });
    },
    onDrop(event) {
      event.preventDefault();
      if (held) onOffer({ meeting: held.meeting, teacher: column.teacher });
      letGo();
    },
  });

  return { held: isAway ? held : undefined, cardProps, columnProps };
}

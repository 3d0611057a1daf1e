import { useRef, useState, type DOMAttributes, type KeyboardEvent, type PointerEvent } from 'react';
import { columnStepOf, STEP_MINUTES, type MinuteRange } from './day-scale';

const USUAL_MINUTES = 60;
const MAX_MINUTES = 480;

/** A time in one teacher's column, which a booking would take. */
export interface Cursor extends MinuteRange {
  column: number;
}

interface Grid {
  columns: number;
  minutes: number;
  /** Where the keyboard starts. */
  firstMinute: number;
}

interface BookingCursor {
  cursor: Cursor;
  dragging: boolean;
  /** Spread into a column's empty space. */
  pointerProps: (column: number) => DOMAttributes<HTMLElement>;
  /** Answers where the cursor has moved to, or nothing for a key that does not move it. */
  moveByKey: (event: KeyboardEvent) => Cursor | undefined;
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** The time that is being dragged out with a mouse, or moved about with the arrow keys. */
export function useBookingCursor(grid: Grid, onDragged: (cursor: Cursor) => void): BookingCursor {
  const [moved, setMoved] = useState<Cursor>();
  const [dragging, setDragging] = useState(false);
  const pressedAt = useRef<number>();
  const cursor = moved ?? { column: 0, first: grid.firstMinute, last: grid.firstMinute + USUAL_MINUTES };

  function stepUnder({ currentTarget, clientY }: PointerEvent): number {
    const { top, height } = currentTarget.getBoundingClientRect();
    const minute = clamp(((clientY - top) / height) * grid.minutes, 0, grid.minutes - 1);
    return Math.floor(minute / STEP_MINUTES) * STEP_MINUTES;
  }

  function release(): void {
    pressedAt.current = undefined;
    setDragging(false);
  }

  const pointerProps = (column: number): DOMAttributes<HTMLElement> => ({
    onPointerDown(event) {
      // A finger that drags means to scroll.
      if (event.button !== 0 || event.pointerType === 'touch') return;
      event.currentTarget.setPointerCapture(event.pointerId);
      pressedAt.current = stepUnder(event);
    },
    onPointerMove(event) {
      const anchor = pressedAt.current;
      if (anchor === undefined) return;
      const reach = MAX_MINUTES - STEP_MINUTES;
      const step = clamp(stepUnder(event), anchor - reach, anchor + reach);
      if (step === anchor && !dragging) return;
      setDragging(true);
      setMoved({ column, first: Math.min(anchor, step), last: Math.max(anchor, step) + STEP_MINUTES });
    },
    onPointerUp() {
      if (dragging) onDragged(cursor);
      release();
    },
    onPointerCancel: release,
  });

  function moveByKey(event: KeyboardEvent): Cursor | undefined {
    if (!event.key.startsWith('Arrow') || event.altKey || event.metaKey) return undefined;
    event.preventDefault();
    const step = { ArrowDown: STEP_MINUTES, ArrowUp: -STEP_MINUTES }[event.key] ?? 0;
    const longest = Math.min(MAX_MINUTES, grid.minutes - cursor.first);
    const length = clamp(cursor.last - cursor.first + (event.shiftKey ? step : 0), STEP_MINUTES, longest);
    const first = clamp(cursor.first + (event.shiftKey ? 0 : step), 0, grid.minutes - length);
    const column = clamp(cursor.column + columnStepOf(event.key), 0, grid.columns - 1);
    const next = { column, first, last: first + length };
    setMoved(next);
    return next;
  }

  // A live change can take a column away.
  const column = Math.min(cursor.column, grid.columns - 1);
  return { cursor: { ...cursor, column }, dragging, pointerProps, moveByKey };
}

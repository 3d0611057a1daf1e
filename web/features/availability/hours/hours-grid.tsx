import { useEffect, useId, useState, type KeyboardEvent, type PointerEvent, type ReactElement } from 'react';
import type { Weekday } from '../../../apollo/schema.generated';
import { formatClock } from '../../../language/formats';
import { t } from '../../../language/t';
import { formatWeekday, SHOWN_WEEKDAYS } from '../../../ui/timetable/words';
import { ROWS, isMarked, paint, timeOfRow, type Cell, type Week } from './week';
import './hours-grid.css';

const MOVES: Record<string, Cell | undefined> = {
  ArrowUp: { day: 0, row: -1 },
  ArrowDown: { day: 0, row: 1 },
  ArrowLeft: { day: -1, row: 0 },
  ArrowRight: { day: 1, row: 0 },
};
const FIRST_DAY_AT_NINE: Cell = { day: 0, row: 18 };

interface HoursGridProps {
  week: Week;
  onChange: (week: Week) => void;
}

function clamp(value: number, count: number): number {
  return Math.min(Math.max(value, 0), count - 1);
}

/** A week of half hours. A drag marks a block of them, or clears it if it starts on one that is marked. */
export function HoursGrid({ week, onChange }: HoursGridProps): ReactElement {
  const id = useId();
  const [current, setCurrent] = useState(FIRST_DAY_AT_NINE);
  const [dragStart, setDragStart] = useState<Cell>();
  const shown = dragStart ? paint(week, dragStart, current, !isMarked(week, dragStart)) : week;
  const idOf = ({ day, row }: Cell): string => `${id}-${day}-${row}`;

  // On the window, since a drag may end outside the grid.
  useEffect(() => {
    if (!dragStart) return;
    function finish(): void {
      onChange(shown);
      setDragStart(undefined);
    }
    window.addEventListener('pointerup', finish);
    return () => window.removeEventListener('pointerup', finish);
  }, [dragStart, shown, onChange]);

  function startDrag(event: PointerEvent, cell: Cell): void {
    if (event.button !== 0) return;
    // A touch is otherwise held by the cell where it began, and enters no other.
    event.currentTarget.releasePointerCapture(event.pointerId);
    setCurrent(cell);
    setDragStart(cell);
  }

  function handleKey(event: KeyboardEvent): void {
    const move = MOVES[event.key];
    if (!move && event.key !== ' ') return;
    event.preventDefault();
    if (!move) return onChange(paint(week, current, current, !isMarked(week, current)));

    const sideways = document.dir === 'rtl' ? -move.day : move.day;
    const next = {
      day: clamp(current.day + sideways, SHOWN_WEEKDAYS.length),
      row: clamp(current.row + move.row, ROWS),
    };
    if (event.shiftKey) onChange(paint(week, next, next, isMarked(week, current)));
    setCurrent(next);
    document.getElementById(idOf(next))?.scrollIntoView({ block: 'nearest' });
  }

  function cellAt(cell: Cell, weekday: Weekday): ReactElement {
    return (
      <div
        key={weekday}
        id={idOf(cell)}
        role="gridcell"
        aria-label={`${formatWeekday(weekday)} ${formatClock(timeOfRow(cell.row))}`}
        aria-selected={isMarked(shown, cell)}
        data-current={idOf(cell) === idOf(current)}
        onPointerDown={(event) => startDrag(event, cell)}
        onPointerEnter={() => dragStart && setCurrent(cell)}
      />
    );
  }

  return (
    <div className="stack tight">
      <div id={`${id}-help`} className="muted small">
        {t(
          'Drag to mark hours, or to clear them. By keyboard: arrows move, Space marks, and Shift with an arrow extends.',
        )}
      </div>
      <div
        className="hours-grid"
        role="grid"
        aria-label={t('Weekly hours')}
        aria-describedby={`${id}-help`}
        aria-multiselectable
        aria-activedescendant={idOf(current)}
        tabIndex={0}
        onKeyDown={handleKey}
      >
        <div role="row">
          <div role="columnheader">
            <span className="visually-hidden">{t('Time')}</span>
          </div>
          {SHOWN_WEEKDAYS.map((weekday) => (
            <div key={weekday} role="columnheader">
              {formatWeekday(weekday, 'short')}
            </div>
          ))}
        </div>
        {Array.from({ length: ROWS }, (_, row) => (
          <div key={row} role="row">
            <div role="rowheader">
              <span className={row % 2 === 0 ? undefined : 'visually-hidden'}>
                {formatClock(timeOfRow(row))}
              </span>
            </div>
            {SHOWN_WEEKDAYS.map((weekday, day) => cellAt({ day, row }, weekday))}
          </div>
        ))}
      </div>
    </div>
  );
}

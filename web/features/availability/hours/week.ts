import type { SlotInput } from '../../../apollo/schema.generated';
import { SHOWN_WEEKDAYS } from '../../../ui/timetable/words';

const CELL_MINUTES = 30;
export const ROWS = 48;
const CELLS = SHOWN_WEEKDAYS.length * ROWS;

/** A character for each half hour from the week's start: "1" where the teacher can teach. As text, two compare simply. */
export type Week = string;

export const EMPTY_WEEK: Week = '0'.repeat(CELLS);

export interface Cell {
  day: number;
  row: number;
}

export function isMarked(week: Week, { day, row }: Cell): boolean {
  return week[day * ROWS + row] === '1';
}

/** Gives every cell between two corners the same state. */
export function paint(week: Week, from: Cell, to: Cell, marked: boolean): Week {
  const isBetween = (value: number, one: number, other: number): boolean =>
    value >= Math.min(one, other) && value <= Math.max(one, other);
  return Array.from(week, (state, index) => {
    const inside =
      isBetween(Math.floor(index / ROWS), from.day, to.day) && isBetween(index % ROWS, from.row, to.row);
    return inside ? Number(marked) : state;
  }).join('');
}

/** Hours that were set through the API may not fall on half hours. A cell is marked if they cover its start. */
export function weekOf(slots: readonly SlotInput[]): Week {
  const cells = Array.from(EMPTY_WEEK);
  for (const { weekday, time, minutes } of slots) {
    const [hour = 0, minute = 0] = time.split(':').map(Number);
    const start = SHOWN_WEEKDAYS.indexOf(weekday) * ROWS + (hour * 60 + minute) / CELL_MINUTES;
    const end = start + minutes / CELL_MINUTES;
    for (let index = Math.ceil(start); index < end; index++) cells[index % CELLS] = '1';
  }
  return cells.join('');
}

/** A night's hours become two slots, which the server joins again. */
export function slotsOf(week: Week): SlotInput[] {
  return SHOWN_WEEKDAYS.flatMap((weekday, day) =>
    Array.from(week.slice(day * ROWS, (day + 1) * ROWS).matchAll(/1+/g), (run) => ({
      weekday,
      time: timeOfRow(run.index),
      minutes: run[0].length * CELL_MINUTES,
    })),
  );
}

export function timeOfRow(row: number): string {
  return timeAfter('00:00', row * CELL_MINUTES);
}

export function timeAfter(time: string, minutes: number): string {
  return new Date(Date.parse(`1970-01-01T${time}Z`) + minutes * 60_000).toISOString().slice(11, 16);
}

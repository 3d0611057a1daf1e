import { expect, test } from 'vitest';
import { EMPTY_WEEK, paint, slotsOf, weekOf } from '../../web/features/availability/hours/week';

test("hours that cross Sunday's midnight show on both days", () => {
  expect(slotsOf(weekOf([{ weekday: 'SUNDAY', time: '23:00', minutes: 150 }]))).toEqual([
    { weekday: 'MONDAY', time: '00:00', minutes: 90 },
    { weekday: 'SUNDAY', time: '23:00', minutes: 60 },
  ]);
});

test('a block is painted from any corner, and clearing its middle splits it', () => {
  const painted = paint(EMPTY_WEEK, { day: 1, row: 21 }, { day: 0, row: 18 }, true);
  expect(slotsOf(paint(painted, { day: 0, row: 19 }, { day: 0, row: 19 }, false))).toEqual([
    { weekday: 'MONDAY', time: '09:00', minutes: 30 },
    { weekday: 'MONDAY', time: '10:00', minutes: 60 },
    { weekday: 'TUESDAY', time: '09:00', minutes: 120 },
  ]);
});

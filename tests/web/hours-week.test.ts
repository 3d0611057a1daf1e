import { expect, onTestFinished, test, vi } from 'vitest';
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

test('in Arabic the first column is Saturday, and hours keep their weekday', async () => {
  localStorage.setItem('settings', JSON.stringify({ language: 'ar' }));
  onTestFinished(() => localStorage.clear());
  vi.resetModules();
  const arabic = await import('../../web/features/availability/hours/week');

  const firstCell = arabic.paint(EMPTY_WEEK, { day: 0, row: 18 }, { day: 0, row: 18 }, true);
  expect(arabic.slotsOf(firstCell)).toEqual([{ weekday: 'SATURDAY', time: '09:00', minutes: 30 }]);
  expect(arabic.slotsOf(arabic.weekOf([{ weekday: 'FRIDAY', time: '23:00', minutes: 90 }]))).toEqual([
    { weekday: 'SATURDAY', time: '00:00', minutes: 30 },
    { weekday: 'FRIDAY', time: '23:00', minutes: 60 },
  ]);
});

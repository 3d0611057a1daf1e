import { fireEvent, screen, within } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { columnsOf } from '../../../web/features/classes/calendar/teachers/columns';
import { TeacherGrid } from '../../../web/features/classes/calendar/teachers/teacher-grid';
import type { TeacherTimesQuery } from '../../../web/features/classes/calendar/teachers/teacher-times.generated';
import type { MeetingDetailsFragment } from '../../../web/features/classes/meeting/meeting.generated';
import { renderScreen } from '../render';

/** In London this day has 23 hours: 01:00 becomes 02:00. */
const DAY = { start: '2027-03-28T00:00:00.000Z', end: '2027-03-28T23:00:00.000Z' };
const between = (start: string, end: string) => ({
  start: `2027-03-28T${start}:00.000Z`,
  end: `2027-03-28T${end}:00.000Z`,
});
const [ada, bo, cy, former] = ['Ada', 'Bo', 'Cy', 'Former'].map((name) => ({ id: name, name }));

function meeting(name: string, more: object) {
  const usual = { status: 'SCHEDULED', subjects: [], platform: 'OTHER', canMove: true, canManage: true };
  const where = { teacher: ada, batch: { name: 'Sample batch' }, ...between('09:00', '10:00') };
  return { id: name, name, ...usual, ...where, ...more } as unknown as MeetingDetailsFragment;
}

function showDay() {
  const times = {
    teachers: [ada, bo, cy],
    statedHours: [
      { teacher: ada, spans: [between('08:00', '12:00')] },
      { teacher: bo, spans: [] },
    ],
    leaves: { nodes: [{ teacher: bo, start: '2027-03-20T00:00:00.000Z', end: '2027-03-28T11:00:00.000Z' }] },
  } as unknown as TeacherTimesQuery;
  const meetings = [
    meeting('Algebra', {}),
    meeting('Dropped', { status: 'CANCELLED' }),
    meeting('Foreign', { teacher: former, canManage: false }),
  ];
  const calls = { onOpen: vi.fn(), onOffer: vi.fn(), onBook: vi.fn() };
  renderScreen(
    <TeacherGrid day={DAY} columns={columnsOf(DAY, times, meetings)} matches={() => true} {...calls} />,
    {
      timeZone: 'Europe/London',
    },
  );
  return calls;
}

function pressOn(element: HTMLElement, ...keys: string[]) {
  for (const key of keys) {
    fireEvent.keyDown(element, { key: key.replace('Shift+', ''), shiftKey: key.includes('+') });
  }
}

test("each column tells its teacher's hours and leave, and a cancelled meeting takes no room", () => {
  showDay();
  const column = (name: string) => within(screen.getByRole('group', { name }));
  expect(column('Ada').getByText('Hours 09:00–13:00')).toBeTruthy();
  expect(
    column('Ada')
      .getAllByRole('button')
      .map((card) => card.textContent),
  ).toEqual(['10:00 Algebra']);
  expect(column('Bo').getByText('On leave until 12:00')).toBeTruthy();
  expect(column('Cy').getByText('No hours stated')).toBeTruthy();
  expect(column('Former').getByText('No longer teaches')).toBeTruthy();
  expect(screen.queryByText('01:00')).toBeNull();
});

test('the arrow keys place and size a booking', () => {
  const { onBook } = showDay();
  const cursor = screen.getByRole('button', { name: 'Book Ada, 10:00–11:00' });
  pressOn(cursor, 'ArrowLeft', 'ArrowRight', 'ArrowDown', 'ArrowDown', 'Shift+ArrowUp');
  fireEvent.click(screen.getByRole('button', { name: 'Book Bo, 10:30–11:15' }));
  expect(onBook.mock.calls).toEqual([[new Date('2027-03-28T09:30Z'), new Date('2027-03-28T10:15Z'), 'Bo']]);
});

test("the arrow keys offer one's own meeting to an active teacher, and Escape lets go", () => {
  const { onOffer } = showDay();
  const card = screen.getByRole('button', { name: /Algebra/ });
  pressOn(card, 'ArrowRight', 'Escape', 'Enter');
  pressOn(screen.getByRole('button', { name: /Foreign/ }), 'ArrowLeft', 'Enter');
  expect(onOffer).not.toHaveBeenCalled();

  pressOn(card, 'ArrowRight', 'ArrowRight', 'ArrowRight', 'Enter');
  expect(onOffer.mock.calls).toMatchObject([[{ meeting: { id: 'Algebra' }, teacher: cy }]]);
});

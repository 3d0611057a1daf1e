import { screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { JoinButton } from '../../../web/ui/timetable/meeting-item';
import { renderScreen } from '../render';

/** From 00:05 to 01:05 on the 12th in Dubai. */
const MEETING = {
  name: 'Algebra',
  start: '2027-01-11T20:05:00Z',
  end: '2027-01-11T21:05:00Z',
  joinLink: 'https://meet.example.com/sample',
};

function lookOfJoin() {
  const join = screen.queryByRole('link', { name: 'Join Algebra' });
  if (!join) return 'absent';
  return join.classList.contains('bp6-intent-primary') ? 'blue' : 'plain';
}

test.each([
  ['19:49', 'Asia/Dubai', 'absent'],
  ['19:49', 'UTC', 'plain'],
  ['19:50', 'Asia/Dubai', 'blue'],
  ['21:04', 'Asia/Dubai', 'blue'],
  ['21:05', 'Asia/Dubai', 'absent'],
])('at %s UTC, for a viewer in %s, Join is %s', (time, timeZone, look) => {
  vi.setSystemTime(`2027-01-11T${time}:00Z`);
  renderScreen(<JoinButton meeting={MEETING} />, { timeZone });
  expect(lookOfJoin()).toBe(look);
});

import { screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { NextClassesCard } from '../../../web/features/classes/home-cards';
import { NextClassesDocument } from '../../../web/features/classes/home-cards.generated';
import { renderScreen } from '../render';

const meeting = (name: string, hour: number, status = 'SCHEDULED') => ({
  __typename: 'Meeting',
  ...{ id: name, name, status, joinLink: null },
  start: `2027-01-12T${hour}:00:00.000Z`,
  end: `2027-01-12T${hour}:45:00.000Z`,
  teacher: { __typename: 'Person', id: 'teacher', name: 'Sample teacher' },
  batch: { __typename: 'Batch', id: 'batch', name: 'Sample batch' },
});

test('Today shows a cancelled class in its place, and none from beyond the last class listed', async () => {
  vi.setSystemTime('2027-01-12T10:10:00Z');
  const data = {
    upcomingMeetings: {
      __typename: 'MeetingConnection',
      pageInfo: { __typename: 'PageInfo', hasNextPage: true },
      nodes: [meeting('Algebra', 12)],
    },
    cancelled: {
      __typename: 'MeetingConnection',
      nodes: [meeting('Poetry', 10, 'CANCELLED'), meeting('Chess', 15, 'CANCELLED')],
    },
  };
  const request = { query: NextClassesDocument, variables: { mine: false } };
  renderScreen(<NextClassesCard />, { mocks: [{ request, result: { data } }] });

  const items = (await screen.findAllByRole('listitem')).map((item) => item.textContent);
  expect(items).toEqual([
    expect.stringMatching(/^Poetry.*teacherCancelled$/),
    expect.stringMatching(/^Algebra/),
  ]);
});

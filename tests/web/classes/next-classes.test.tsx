import { screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import type { Role } from '../../../web/apollo/schema.generated';
import { NextClassesCard } from '../../../web/features/classes/home-cards';
import { NextClassesDocument } from '../../../web/features/classes/home-cards.generated';
import { renderScreen, VIEWER_ID } from '../render';

const meeting = (name: string, hour: number, status = 'SCHEDULED') => ({
  __typename: 'Meeting',
  ...{ id: name, name, status, joinLink: null, wards: [], absences: [] },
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

async function nextClassesOf(roles: Role[], nodes: object[]) {
  vi.setSystemTime('2027-01-11T10:00:00Z');
  const pageInfo = { __typename: 'PageInfo', hasNextPage: false };
  const data = {
    upcomingMeetings: { __typename: 'MeetingConnection', pageInfo, nodes },
    cancelled: { __typename: 'MeetingConnection', nodes: [] },
  };
  const mocks = [{ request: { query: NextClassesDocument, variables: { mine: true } }, result: { data } }];
  renderScreen(<NextClassesCard />, { mocks, roles, permissions: ['ABSENCE_REPORT'] });
  return (await screen.findAllByRole('listitem')).map((item) =>
    item.innerHTML.replaceAll(/(<[^>]+>)+/g, '|').replaceAll('&nbsp;', ' '),
  );
}

const absenceOf = (id: string) => ({ __typename: 'Absence', id, student: { __typename: 'Person', id } });

test('a student reads plain words, and is not asked twice whether they can come', async () => {
  const reported = { ...meeting('Chess', 12), absences: [absenceOf(VIEWER_ID)] };
  expect(await nextClassesOf(['STUDENT'], [reported, meeting('Maths', 17)])).toEqual([
    '|Chess with Sample teacher|Tomorrow, 12 pm|Not coming|',
    '|Maths with Sample teacher|Tomorrow, 5 pm|Can’t come|',
  ]);
});

test("a teacher who is a parent sees whose class it is, and can report until every child's absence is in", async () => {
  const wards = ['Amal', 'Ben'].map((name) => ({ __typename: 'Person', id: name, name }));
  const shared = { ...meeting('Maths', 17), wards, absences: [absenceOf('Amal')] };
  expect(await nextClassesOf(['TEACHER', 'GUARDIAN'], [meeting('Chess', 12), shared])).toEqual([
    '|Chess|Tomorrow, 12:00–12:45 · Sample batch · Sample teacher|',
    '|Maths|Amal and Ben · Tomorrow, 17:00–17:45 · Sample batch · Sample teacher|Can’t come|',
  ]);
});

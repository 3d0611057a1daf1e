import { expect, test } from 'vitest';
import { appQueries } from '../../support/app-queries';
import { Client } from '../../support/client';
import { addGuardian } from '../../support/families';
import { useRelayedGateway } from '../../support/relayed-gateway';
import { useSchool, type Member } from '../../support/school';
import { approveSummary, submitSummary } from '../../support/summaries';
import { actOn, addMeeting, addStaffedBatch } from '../../support/timetable';

const school = useSchool({ now: '2027-03-10T12:00:00Z' });
const gateway = useRelayedGateway(school);

const queryOf = (wanted: string) => appQueries.find(({ name }) => name === wanted)!.query;
const [HOME, HOMEWORK] = [queryOf('FamilyHome'), queryOf('FamilyHomework')];

/** A child in a batch of their own, with meetings of every kind around the present. */
async function addChild() {
  const { batch, teacher, students } = await addStaffedBatch(school);
  const [child, classmate] = students;
  const meet = (day: string) => addMeeting(school.root, { batch, teacher, start: `2027-${day}T10:00Z` });
  async function teach(day: string, presence: string) {
    const attendance = [
      { studentId: child.id, presence },
      { studentId: classmate.id, presence: 'PRESENT' },
    ];
    return submitSummary(teacher, await meet(day), { attendance, homework: 'Page 12' });
  }

  await approveSummary(school.root, await teach('02-08', 'PRESENT'));
  await approveSummary(school.root, await teach('03-01', 'ABSENT'));
  const last = await approveSummary(school.root, await teach('03-08', 'LATE'));
  await teach('03-09', 'PRESENT');
  const [cancelled, next, cancelledLater] = [await meet('03-11'), await meet('03-12'), await meet('03-13')];
  for (const meeting of [cancelled, cancelledLater]) await actOn(school.root, meeting, 'cancel');
  return { child, last, cancelled, next };
}

async function callsForHomeOf(guardian: Member) {
  gateway.calls = [];
  const browser = new Client(gateway.url, { cookie: guardian.cookieHeader });
  await browser.graphql(HOME);
  expect((await browser.graphql(HOMEWORK)).homework.nodes).not.toEqual([]);
  return gateway.calls.length;
}

test("the home shows each child's own next class, last summary and attendance", async () => {
  const families = [await addChild(), await addChild()];
  const newcomer = await school.add('STUDENT', { name: 'Zed, not yet enrolled' });
  const parent = await addGuardian(school, [...families.map(({ child }) => child), newcomer]);

  const { wardOverviews } = await parent.graphql(HOME);

  expect(wardOverviews).toHaveLength(3);
  for (const { child, last, cancelled, next } of families) {
    expect(wardOverviews.find(({ student }) => student.id === child.id)).toMatchObject({
      nextMeeting: { id: next.id },
      cancelledMeetings: [{ id: cancelled.id }],
      lastSummary: { id: last.id },
      attendance: { from: '2027-02-09', until: '2027-03-10', attended: 1, absent: 1, excused: 0 },
    });
  }
  expect(wardOverviews[2]).toMatchObject({ nextMeeting: null, cancelledMeetings: [], lastSummary: null });
});

test('the home costs no more REST calls for four children than for one', async () => {
  const children = [];
  while (children.length < 4) children.push((await addChild()).child);

  const forOne = await callsForHomeOf(await addGuardian(school, children.slice(0, 1)));
  const forFour = await callsForHomeOf(await addGuardian(school, children));

  expect(forOne).toBeGreaterThan(0);
  expect(forFour).toBe(forOne);
});

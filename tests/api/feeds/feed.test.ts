import ICAL from 'ical.js';
import { expect, test } from 'vitest';
import { ok, type Client } from '../../support/client';
import type { HasId } from '../../support/replies';
import { useSchool } from '../../support/school';
import { addClass, addStaffedBatch, addSubject, slot } from '../../support/timetable';

const school = useSchool({ now: '2027-01-01T08:00:00Z' });

async function subscribe(member: Client) {
  return new URL((await member.graphql('mutation { calendarFeedCreate }')).calendarFeedCreate).pathname;
}

/** Fetches as a calendar app does, with no login, and reads with a parser that is not the writer's. */
async function readFeed(path: string) {
  const calendar = new ICAL.Component(ICAL.parse((await ok(school.visitor().download(path))).toString()));
  return calendar.getAllSubcomponents('vevent').map((component) => {
    const { uid, sequence, summary, description, location, startDate, endDate } = new ICAL.Event(component);
    const [start, end] = [startDate, endDate].map((time) => time.toJSDate().toISOString());
    return {
      uid,
      sequence,
      summary,
      description,
      location,
      start,
      end,
      status: component.getFirstPropertyValue('status'),
    };
  });
}

const statusOf = async (path: string) => (await school.visitor().get(path)).status;

test("a class is in its student's feed at the right instant, with its text intact", async () => {
  const { batch, teacher, students } = await addStaffedBatch(school, { timeZone: 'Asia/Dubai' });
  const name = `Maths; ratios, and \\ more ${'📐é'.repeat(40)}`;
  const details = 'Bring a ruler\r\nEND:VEVENT\rBEGIN:VEVENT';
  const joinLink = 'https://meet.example/room?a=1,2;b';
  const subjects = [await addSubject(school.root, { name: 'Geometry' })];
  const when = { from: '2027-01-12', until: '2027-01-12', slots: [slot('TUESDAY', '17:00')] };
  await addClass(school.root, { batch, teacher, subjects, name, details, joinLink, ...when });
  const path = await subscribe(students[0]);

  const events = await readFeed(path);

  expect(events).toMatchObject([
    { start: '2027-01-12T13:00:00.000Z', end: '2027-01-12T14:00:00.000Z', summary: name, location: joinLink },
  ]);
  expect(events[0]!.description).toContain('Subjects: Geometry');
  expect(events[0]!.description).toContain('Bring a ruler\nEND:VEVENT\nBEGIN:VEVENT');
  expect((await school.visitor().get(path)).headers.get('content-type')).toBe('text/calendar; charset=utf-8');
});

test('a moved meeting keeps its UID with a higher SEQUENCE, and a cancelled one says so without its note', async () => {
  const { batch, teacher } = await addStaffedBatch(school);
  const [moved, cancelled, untouched] = (await addClass(school.root, { batch, teacher })).meetings;
  const path = await subscribe(teacher);
  const before = await readFeed(path);

  await school.root.graphql(
    `mutation ($moved: ID!, $cancelled: ID!) {
      meetingReschedule(id: $moved, start: "2027-01-05T12:00:00Z", reasonId: "school-timetable") { id }
      meetingCancel(id: $cancelled, reasonId: "student-other", note: "A private matter") { id }
    }`,
    { moved: moved.id, cancelled: cancelled.id },
  );

  const after = await readFeed(path);
  const eventOf = (events: Awaited<ReturnType<typeof readFeed>>, { id }: HasId) =>
    events.find((event) => event.uid === id)!;
  expect(after.map((event) => event.uid).sort()).toEqual(before.map((event) => event.uid).sort());
  expect(eventOf(after, moved).start).toBe('2027-01-05T12:00:00.000Z');
  expect(eventOf(after, cancelled).status).toBe('CANCELLED');
  for (const changed of [moved, cancelled]) {
    expect(eventOf(after, changed).sequence).toBeGreaterThan(eventOf(before, changed).sequence);
  }
  expect(eventOf(after, untouched)).toEqual(eventOf(before, untouched));
  expect(JSON.stringify(after)).not.toContain('private matter');
});

test("a feed holds one's own meetings, and an admin's holds the school's", async () => {
  const [ours, theirs] = [await addStaffedBatch(school), await addStaffedBatch(school)];
  const idsOf = async ({ batch, teacher }: typeof ours) =>
    (await addClass(school.root, { batch, teacher })).meetings.map((meeting) => meeting.id);
  const [ourIds, theirIds] = [await idsOf(ours), await idsOf(theirs)];
  const feedOf = async (member: Client) =>
    (await readFeed(await subscribe(member))).map((event) => event.uid);

  for (const member of [ours.coordinator, ours.teacher, ours.students[0]]) {
    expect(await feedOf(member)).toEqual(ourIds);
  }
  expect(await feedOf(school.root)).toEqual(expect.arrayContaining([...ourIds, ...theirIds]));
});

test('an address stops working when it is replaced or revoked, or its owner loses the calendar', async () => {
  const teacher = await school.add('TEACHER');
  const [replaced, revoked] = [await subscribe(teacher), await subscribe(teacher)];
  expect([await statusOf(replaced), await statusOf(revoked)]).toEqual([404, 200]);

  await teacher.graphql('mutation { calendarFeedRevoke }');
  expect(await statusOf(revoked)).toBe(404);

  const last = await subscribe(teacher);
  await ok(school.root.put(`/api/users/registration/${teacher.id}`, { roles: ['Accountant'] }));
  expect(await statusOf(last)).toBe(404);
});

test("the school's name is escaped as the calendar's", async () => {
  const { teacher } = await addStaffedBatch(school);
  const rename = 'mutation ($name: String) { schoolUpdate(input: { name: $name }) { name } }';
  await school.root.graphql(rename, { name: String.raw`Maths, Art; and \new things` });

  const lines = String(await ok(school.visitor().get(await subscribe(teacher)))).split('\r\n');

  const escaped = String.raw`Maths\, Art\; and \\new things`;
  expect(lines).toEqual(expect.arrayContaining([`NAME:${escaped}`, `X-WR-CALNAME:${escaped}`]));
});

test('a meeting that is over has no join link, which would be that of the next', async () => {
  const { batch, teacher } = await addStaffedBatch(school);
  const joinLink = 'https://meet.example/room';
  await addClass(school.root, { batch, teacher, joinLink, from: '2026-12-28', until: '2027-01-04' });

  const events = await readFeed(await subscribe(teacher));
  const linksOf = (day: string) =>
    events
      .filter(({ start }) => start!.startsWith(day))
      .map((event) => JSON.stringify(event).includes(joinLink));
  expect([linksOf('2026-12-28'), linksOf('2027-01-04')]).toEqual([[false], [true]]);
});

import { beforeAll, expect, test } from 'vitest';
import { ok } from '../../support/client';
import { addGuardian, guardiansOf } from '../../support/families';
import { useSchool } from '../../support/school';
import { approveSummary, submitSummary } from '../../support/summaries';
import { actOn, addMeeting, addStaffedBatch, watchCalendar } from '../../support/timetable';

const school = useSchool({ now: '2027-03-10T12:00:00Z' });

const EVERYTHING = `{
  meetings(from: "2027-03-01T00:00:00Z", to: "2027-04-01T00:00:00Z") {
    id joinLink canMove students { id } class { id } batch { id enrolments { student { id } } }
  }
  summaries { nodes { id covered staffNote attendance { student { id } presence } history { id } actions } }
  batches { nodes { id } }
}`;

async function addFamily() {
  const { batch, teacher, students } = await addStaffedBatch(school);
  const taught = await addMeeting(school.root, { batch, teacher, start: '2027-03-08T10:00Z' });
  await approveSummary(school.root, await submitSummary(teacher, taught, { staffNote: 'For staff' }));
  await submitSummary(teacher, await addMeeting(school.root, { batch, teacher, start: '2027-03-09T10:00Z' }));
  const coming = await addMeeting(school.root, { batch, teacher, start: '2027-03-15T10:00Z' });
  const [child, classmate] = students;
  return { child, classmate, coming, parent: await addGuardian(school, [child]) };
}

let ours: Awaited<ReturnType<typeof addFamily>>, theirs: typeof ours;
beforeAll(async () => {
  [ours, theirs] = [await addFamily(), await addFamily()];
});

test('a guardian is answered exactly as their ward is', async () => {
  const seen = await ours.child.graphql(EVERYTHING);
  expect([seen.meetings.length, seen.summaries.nodes.length]).toEqual([3, 1]);
  expect(await ours.parent.graphql(EVERYTHING)).toEqual(seen);

  const report = '/api/services/report/export?table=attendance&format=csv&year=2027&month=3';
  const exported = (await ok(ours.parent.download(report))).toString();
  expect(exported).toContain(ours.child.name);
  expect(exported).toEqual((await ok(ours.child.download(report))).toString());
});

test("a guardian reads their ward's record, and no other child's", async () => {
  expect((await ours.parent.get(`/api/users/${ours.child.id}`)).status).toBe(200);
  expect((await ours.parent.get(`/api/users/${ours.classmate.id}`)).status).toBe(403);
  expect(await guardiansOf(ours.parent, theirs.child)).toEqual([]);
  expect((await ok(ours.parent.get(`/api/meetings/upcoming?studentId=${ours.classmate.id}`))).nodes).toEqual(
    [],
  );
});

test('one calendar and one feed hold all the children, each named', async () => {
  const parent = await addGuardian(school, [ours.child, theirs.child]);
  const wardsAhead = async (query = '') =>
    (await ok(parent.get(`/api/meetings/upcoming?${query}`))).nodes.flatMap(({ wards }) =>
      wards.map(({ id }) => id),
    );
  expect((await wardsAhead()).sort()).toEqual([ours.child.id, theirs.child.id].sort());
  expect(await wardsAhead(`studentId=${theirs.child.id}`)).toEqual([theirs.child.id]);

  const { url } = await ok(parent.post('/api/feeds/own'));
  const feed = (await ok(parent.download(new URL(url).pathname))).toString();
  expect(feed).toContain(`SUMMARY:${ours.child.name}: ${ours.coming.name}`);
  expect(feed).toContain(`SUMMARY:${theirs.child.name}: ${theirs.coming.name}`);
  expect(feed).not.toContain(ours.classmate.name);
});

test("a ward's changes arrive live, until unlinking closes the socket and ends the rest", async () => {
  const { child, coming } = await addFamily();
  const parent = await addGuardian(school, [child, theirs.child]);
  const stream = await watchCalendar(parent);
  await ok(actOn(school.root, coming, 'cancel'));
  expect((await stream.until('MeetingsChanged')).at(-1)).toMatchObject({ changedIds: [coming.id] });

  const link = (await guardiansOf(school.root, child)).find(({ guardian }) => guardian.id === parent.id)!;
  await ok(school.root.delete(`/api/families/guardians/${link.id}`));
  expect(await stream.ended).toMatchObject({ code: 4403 });
  expect((await parent.get(`/api/meetings/${coming.id}`)).status).toBe(404);
  expect((await parent.get(`/api/meetings/${theirs.coming.id}`)).status).toBe(200);
});

test('a deactivated ward sees nothing, and nor does their guardian', async () => {
  const { child, parent, coming } = await addFamily();
  await ok(school.root.post(`/api/users/${child.id}/deactivate`));
  expect((await parent.get(`/api/meetings/${coming.id}`)).status).toBe(404);
});

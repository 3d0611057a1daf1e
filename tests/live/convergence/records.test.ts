import { afterAll, beforeAll, test } from 'vitest';
import {
  SubjectPageDocument,
  SubjectsPageDocument,
} from '../../../web/features/academics/syllabus.generated';
import { BatchListDocument, BatchPageDocument } from '../../../web/features/batches/batches.generated';
import { MeetingPageDocument } from '../../../web/features/classes/meeting/meeting.generated';
import { SettingsPageDocument } from '../../../web/features/school/settings-page.generated';
import {
  MissingSummariesDocument,
  QueueDocument,
} from '../../../web/features/summaries/queue/queue.generated';
import { PeoplePageDocument } from '../../../web/features/users/people-page.generated';
import type { HasId } from '../../support/replies';
import { useSchool, type Member } from '../../support/school';
import { submitSummary } from '../../support/summaries';
import { addClass, addStaffedBatch } from '../../support/timetable';
import { Audience } from './audience';

const school = useSchool({ now: '2027-01-13T12:00:00Z' });
const audience = new Audience();
afterAll(() => audience.close());

let teacher: Member, newcomer: Member;
let batch: HasId, spareBatch: HasId, subject: HasId, chapter: HasId;

/** Answers with what the field made or changed. */
async function mutate(field: string, selection = 'id') {
  const query = `mutation { result: ${field} { ${selection} } }`;
  return (await school.root.graphql<{ result: HasId & { chapters: HasId[] } }>(query)).result;
}

beforeAll(async () => {
  const staffed = await addStaffedBatch(school);
  ({ teacher, batch } = staffed);
  const { meetings } = await addClass(staffed.coordinator, { batch, teacher, until: '2027-02-08' });
  await submitSummary(teacher, meetings[1]);
  subject = await mutate('subjectCreate(input: { name: "Sample subject" })');

  const open = { scope: 'OVERSEEN', locked: false };
  await audience.seat(staffed.coordinator, [
    {
      query: QueueDocument,
      variables: { first: 20, order: 'OLDEST_FIRST', filter: { ...open, statuses: ['SUBMITTED'] } },
    },
    { query: MissingSummariesDocument, variables: { filter: open } },
    { query: PeoplePageDocument },
    { query: BatchListDocument },
  ]);
  await audience.seat(teacher, [
    { query: BatchPageDocument, variables: { id: batch.id } },
    { query: SubjectsPageDocument, variables: { archived: false } },
    { query: SubjectPageDocument, variables: { id: subject.id } },
  ]);
  await audience.seat(staffed.students[0], [
    { query: MeetingPageDocument, variables: { id: meetings[2].id } },
  ]);
  await audience.seat(await school.add('ADMIN'), [{ query: SettingsPageDocument }]);
});

const ACTIONS: Record<string, () => Promise<unknown>> = {
  'a student is added': async () => (newcomer = await school.add('STUDENT')),
  'they join a batch': () =>
    mutate(
      `batchEnrol(id: "${batch.id}", input: { studentIds: ["${newcomer.id}"], from: "2027-01-14" })`,
      '__typename',
    ),
  'they are deactivated': () => mutate(`userDeactivate(id: "${newcomer.id}")`),
  'a teacher is renamed': () => mutate(`userUpdate(id: "${teacher.id}", input: { name: "Sample renamed" })`),
  'a colleague reminds them of a summary': () => mutate(`summaryRemind(teacherId: "${teacher.id}")`, 'count'),
  'a batch is added': async () =>
    (spareBatch = await mutate(
      'batchCreate(input: { name: "Sample spare", timeZone: "UTC", startDate: "2027-01-01", coordinatorIds: [], studentIds: [] })',
    )),
  'it is deleted': () => mutate(`batchDelete(id: "${spareBatch.id}")`),
  'a subject is renamed': () =>
    mutate(`subjectUpdate(id: "${subject.id}", input: { name: "Sample algebra" })`),
  'it gains a chapter': async () => {
    const added = await mutate(
      `chaptersAdd(subjectId: "${subject.id}", chapters: [{ title: "Sets" }])`,
      'chapters { id }',
    );
    chapter = added.chapters[0]!;
  },
  'the chapter is deleted': () => mutate(`chapterDelete(id: "${chapter.id}")`),
  'the school is renamed': () => mutate('schoolUpdate(input: { name: "Sample academy" })', 'name'),
  'a period is locked over a row of the queue': () =>
    mutate('periodLock(through: "2027-01-12", unapprovedCount: 9)', 'name'),
  'it is unlocked': () => mutate('periodUnlock', 'name'),
};

test.each(Object.keys(ACTIONS))('every tab ends up as a fresh query after %s', (name) =>
  audience.witness(ACTIONS[name]!),
);

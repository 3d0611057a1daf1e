import { ok } from './client';
import type { HasId } from './replies';
import type { School } from './school';
import { approveSummary, openSummaries, rejectSummary, submitSummary } from './summaries';
import { addBatch, addMeeting, addSubject } from './timetable';

/** The school's clock must start here. */
export const SMALL_SCHOOL_START = '2026-12-20T08:00:00Z';

export const FORMULA = '=HYPERLINK("https://example.com"), "quoted"; +1 <b>&\nsecond line';

/**
 * A school in Dubai (UTC+4), as it stands on 3 February 2027. Tara teaches Alpha maths: Ana, Ben, and Cai, who
 * leaves after 12 January. Sam teaches Beta English: Ana. Cora coordinates Alpha.
 *
 *   In Dubai       Batch  Teacher  Outcome                       Minutes  Ana  Ben  Cai  Chapter
 *   31 Dec 23:30   Alpha  Tara     approved                      60       P    P    P    Fractions
 *    1 Jan 01:00   Alpha  Tara     approved                      55       P    L    P    Fractions, finished
 *    5 Jan         Alpha  Tara     approved                      60       P    A    P    Decimals
 *    6 Jan         Beta   Sam      approved                      60       P
 *   12 Jan         Alpha  Sam      approved, as a substitute     45       P    E    P
 *   14 Jan         Alpha  Tara     approved, and nobody came     30       A    A
 *   19 Jan         Alpha  Tara     approved, then reopened       50       P    P         Decimals, finished
 *   20 Jan         Beta   Sam      the teacher did not come
 *   21 Jan         Alpha  Tara     never written                 90 planned
 *   26 Jan         Alpha  Tara     cancelled 23 h 58 min before  60 planned
 *   27 Jan         Alpha  Tara     cancelled two days before     60 planned
 *   31 Jan 23:59   Alpha  Tara     approved                      60       P    A
 *    1 Feb 00:00   Beta   Sam      approved                      40       P
 *   10 Feb         Beta   Sam      still to come
 */
export async function buildSmallSchool(school: School) {
  const { root } = school;
  await root.graphql('mutation { schoolUpdate(input: { timeZone: "Asia/Dubai" }) { timeZone } }');
  const tara = await school.add('TEACHER', { name: 'Tara Sample' });
  const sam = await school.add('SUPER_TEACHER', { name: 'Sam Sample' });
  const cora = await school.add('COORDINATOR', { name: 'Cora Sample' });
  const accountant = await school.add('ACCOUNTANT');
  const ana = await school.add('STUDENT', { name: 'Ana Sample' });
  const ben = await school.add('STUDENT', { name: 'Ben Sample' });
  const cai = await school.add('STUDENT', { name: 'Cai Sample' });

  const chapters = ['Fractions', 'Decimals', 'Ratios'].map((title) => ({ title }));
  const maths = await addSubject(root, { name: 'Maths', chapters });
  const english = await addSubject(root, { name: 'English', chapters: [{ title: 'Verbs' }] });
  const [fractions, decimals] = maths.chapters;
  const alpha = await addBatch(root, { name: 'Alpha', coordinators: [cora], students: [ana, ben, cai] });
  const beta = await addBatch(root, { name: 'Beta', students: [ana] });

  const inAlpha = (start: string, minutes = 60) =>
    addMeeting(root, { name: 'Maths', batch: alpha, teacher: tara, subjects: [maths], start, minutes });
  const inBeta = (start: string) =>
    addMeeting(root, { name: 'English', batch: beta, teacher: sam, subjects: [english], start });
  const meetings = {
    december: await inAlpha('2026-12-31T19:30Z'),
    newYear: await inAlpha('2026-12-31T21:00Z'),
    plain: await inAlpha('2027-01-05T10:00Z'),
    english: await inBeta('2027-01-06T10:00Z'),
    covered: await inAlpha('2027-01-12T10:00Z'),
    nobodyCame: await inAlpha('2027-01-14T10:00Z'),
    reopened: await inAlpha('2027-01-19T10:00Z'),
    teacherAway: await inBeta('2027-01-20T10:00Z'),
    unwritten: await inAlpha('2027-01-21T10:00Z', 90),
    cancelledLate: await inAlpha('2027-01-26T10:00Z'),
    cancelledEarly: await inAlpha('2027-01-27T10:00Z'),
    lastMinute: await inAlpha('2027-01-31T19:59Z'),
    february: await inBeta('2027-01-31T20:00Z'),
    future: await inBeta('2027-02-10T10:00Z'),
  };
  await ok(root.post(`/api/meetings/${meetings.covered.id}/cover`, { teacherId: sam.id }));

  const { batch } = await root.graphql(
    'query ($id: ID!) { batch(id: $id) { enrolments { id student { id } } } }',
    { id: alpha.id },
  );
  const leaving = batch.enrolments.find(({ student }) => student.id === cai.id)!;
  await root.graphql(
    'mutation ($id: ID!) { enrolmentUpdate(id: $id, input: { until: "2027-01-12" }) { id } }',
    { id: leaving.id },
  );

  await school.travelTo('2027-01-25T10:02:00Z');
  await ok(root.post(`/api/meetings/${meetings.cancelledLate.id}/cancel`, { reasonId: 'student-illness' }));
  await ok(root.post(`/api/meetings/${meetings.cancelledEarly.id}/cancel`, { reasonId: 'school-holiday' }));
  await school.travelTo('2027-02-03T08:00:00Z');
  await openSummaries(school);
  await ok(root.post(`/api/meetings/${meetings.teacherAway.id}/teacher-no-show`, {}));

  const approve = async (...written: Parameters<typeof submitSummary>) =>
    approveSummary(root, await submitSummary(...written));
  const taught = (chapter: HasId, finished: boolean) => [{ chapterId: chapter.id, finished }];
  await approve(tara, meetings.december, { chapters: taught(fractions, false) });
  await approve(tara, meetings.newYear, {
    minutes: 55,
    presences: { [ben.id]: 'LATE' },
    chapters: taught(fractions, true),
  });
  await approve(tara, meetings.plain, {
    presences: { [ben.id]: 'ABSENT' },
    chapters: taught(decimals, false),
  });
  await approve(sam, meetings.english, { covered: FORMULA, homework: 'Übung 3' });
  await approve(sam, meetings.covered, { minutes: 45, presences: { [ben.id]: 'EXCUSED' } });
  await approve(tara, meetings.nobodyCame, {
    minutes: 30,
    presences: { [ana.id]: 'ABSENT', [ben.id]: 'ABSENT' },
  });
  const reopened = await rejectSummary(
    root,
    await approve(tara, meetings.reopened, { minutes: 50, chapters: taught(decimals, true) }),
  );
  const lastMinute = await approve(tara, meetings.lastMinute, { presences: { [ben.id]: 'ABSENT' } });
  await approve(sam, meetings.february, { minutes: 40 });

  return {
    tara,
    sam,
    cora,
    accountant,
    ana,
    ben,
    cai,
    maths,
    english,
    alpha,
    beta,
    meetings,
    summaries: { reopened, lastMinute },
  };
}

export type SmallSchool = Awaited<ReturnType<typeof buildSmallSchool>>;

import {
  addWorksheet,
  approveSummary,
  rejectSummary,
  reviewSummary,
  saveDraft,
  submitSummary,
  syncSummaries,
  type Submission,
} from '../../api/features/summaries';
import { storeContents } from '../../api/platform/files/contents';
import { DAY, HOUR, MINUTE, shift } from '../../api/platform/time';
import { actorById, at, pick, type Stage } from './stage';
import type { Course } from './timetable';

const WORKSHEET = {
  contentType: 'application/octet-stream',
  bytes: Buffer.from('A sample worksheet, with room for exercises 1 to 8.\n'),
};

const MEETINGS_PER_CHAPTER = 3;
const SETTLED_AFTER_MS = 7 * DAY;

/** How far the last week's summaries have come, newest first. Older ones are all approved. */
const RECENT_STATUSES = [
  'PENDING',
  'SUBMITTED',
  'SUBMITTED',
  'REVIEWED',
  'SUBMITTED',
  'DRAFT',
  'SUBMITTED',
  'REJECTED',
  'SUBMITTED',
  'APPROVED',
] as const;

const COVERED = [
  (topic: string) =>
    `Introduced ${topic} with worked examples. Everyone tried two questions on the shared board.`,
  (topic: string) => `Went through the homework, then practised ${topic} in pairs.`,
  (topic: string) => `Finished ${topic} with a ten-minute quiz, and went over the common mistakes.`,
];
const EXERCISES = 'Exercises 1 to 8. Show your working.';
const HOMEWORK = [
  'Read the chapter and write down two questions to ask.',
  EXERCISES,
  'Correct your quiz, and hand in a photo of it.',
];

const PRAISE = 'You explained your answer to the others very clearly today.';

interface Held {
  id: string;
  classId: string;
  teacherId: string;
  startsAt: string;
  endsAt: string;
}

export async function addSummaries(stage: Stage, courses: readonly Course[]): Promise<void> {
  const { tx } = stage;
  const held: Held[] = await tx.db
    .selectFrom('meetings')
    .select(['id', 'classId', 'teacherId', 'startsAt', 'endsAt'])
    .where('endsAt', '<', tx.now)
    .where('status', 'in', ['SCHEDULED', 'RESCHEDULED'])
    .orderBy('startsAt', 'desc')
    .execute();

  for (const course of courses) {
    const meetings = held.filter((meeting) => meeting.classId === course.classId).reverse();
    for (const [lesson, meeting] of meetings.entries()) {
      // 0 for the school's latest meeting.
      const recency = held.indexOf(meeting);
      const isSettled = meeting.endsAt < shift(tx.now, -SETTLED_AFTER_MS);
      const status = isSettled ? 'APPROVED' : pick(RECENT_STATUSES, recency);
      await playOut(stage, course, meeting, status, contentOf(stage, course, meeting, { lesson, recency }));
    }
  }
}

async function playOut(
  stage: Stage,
  { plan }: Course,
  meeting: Held,
  status: (typeof RECENT_STATUSES)[number],
  content: Omit<Submission, 'id' | 'version'>,
): Promise<void> {
  const { tx, cast } = stage;
  const after = (milliseconds: number): Stage['tx'] => at(tx, shift(meeting.endsAt, milliseconds));
  const teacher = actorById(stage, meeting.teacherId);

  await syncSummaries(at(tx, meeting.startsAt), [meeting.id]);
  const pending = await tx.db
    .selectFrom('summaries')
    .select(['id', 'version'])
    .where('meetingId', '=', meeting.id)
    .executeTakeFirstOrThrow();
  if (status === 'PENDING') return;

  const upload = { summaryId: pending.id, name: 'Sample worksheet.txt' };
  const hasWorksheet = content.homework === EXERCISES;

  const worksheet =
    hasWorksheet &&
    (await storeContents(stage.tx.db, stage.tx.now, WORKSHEET, (file) =>
      addWorksheet(after(0), teacher, upload, file),
    ));
  const worksheetIds = worksheet ? [worksheet.id] : [];

  const write = status === 'DRAFT' ? saveDraft : submitSummary;
  const { id, version } = await write(after(20 * MINUTE), teacher, { ...pending, ...content, worksheetIds });
  if (status === 'REVIEWED') await reviewSummary(after(2 * HOUR), cast[plan.coordinator], { id, version });
  if (status === 'APPROVED') await approveSummary(after(15 * HOUR), cast.admin, { id, version });
  if (status === 'REJECTED') {
    const comment = 'Please give the page numbers for the homework, so that parents can find it.';
    await rejectSummary(after(3 * HOUR), cast.admin, { id, version, comment });
  }
}

function contentOf(
  { cast }: Stage,
  { plan, syllabus }: Course,
  meeting: Held,
  { lesson, recency }: { lesson: number; recency: number },
): Omit<Submission, 'id' | 'version'> {
  const chapter = pick(syllabus.chapters, Math.floor(lesson / MEETINGS_PER_CHAPTER));
  const scheduled = (Date.parse(meeting.endsAt) - Date.parse(meeting.startsAt)) / MINUTE;
  const cutShort = recency % 23 === 2;
  return {
    minutes: cutShort ? Math.round(scheduled / 2) : scheduled,
    covered: pick(COVERED, lesson)(chapter.title.toLowerCase()),
    homework: pick(HOMEWORK, lesson),
    studentComments:
      recency % 4 === 1 ? [{ studentId: cast[pick(plan.students, lesson)].id, text: PRAISE }] : [],
    staffNote: cutShort ? 'A power cut at my end closed the class early.' : null,
    chapters: [{ chapterId: chapter.id, finished: (lesson + 1) % MEETINGS_PER_CHAPTER === 0 }],
    attendance: plan.students.map((key, seat) => ({
      studentId: cast[key].id,
      // One student has stopped coming, for the attendance report to flag.
      presence: key === 'hamza' && recency < 40 ? 'ABSENT' : presenceOf(recency + 5 * seat),
    })),
  };
}

function presenceOf(seed: number): Submission['attendance'][number]['presence'] {
  if (seed % 19 === 7) return 'ABSENT';
  if (seed % 29 === 11) return 'EXCUSED';
  return seed % 13 === 4 ? 'LATE' : 'PRESENT';
}

import { createSubject, type Syllabus } from '../../api/features/academics';
import { createBatch, type Batch } from '../../api/features/batches';
import { createClass } from '../../api/features/classes';
import { DAY, shift } from '../../api/platform/time';
import { SAMPLE_BATCHES, SAMPLE_SUBJECTS, type SampleBatch, type SampleClass } from './sample-timetable';
import { FOUNDED_AGO_MS, ago, pick, required, type Stage } from './stage';

const DAYS_BEHIND = 35;
const DAYS_AHEAD = 70;
const CHAPTER_MINUTES = 180;

/** A class as the later parts of the sample need it. */
export interface Course {
  classId: string;
  batch: Batch;
  plan: SampleBatch;
  syllabus: Syllabus;
}

export async function addTimetable(stage: Stage): Promise<Course[]> {
  const syllabuses = new Map<string, Syllabus>();
  for (const [name, titles] of Object.entries(SAMPLE_SUBJECTS)) {
    const chapters = titles.map((title) => ({ title, plannedMinutes: CHAPTER_MINUTES }));
    syllabuses.set(name, await createSubject(stage.tx, { name, chapters }));
  }

  const courses: Course[] = [];
  for (const plan of SAMPLE_BATCHES) {
    const batch = await addBatch(stage, plan);
    for (const sample of plan.classes) {
      const course = { batch, plan, syllabus: required(syllabuses.get(sample.subject)) };
      courses.push({ ...course, classId: await addClass(stage, course, sample, courses.length) });
    }
  }
  return courses;
}

function dayFromToday({ tx }: Stage, days: number): string {
  return shift(tx.now, days * DAY).slice(0, 'YYYY-MM-DD'.length);
}

function addBatch(stage: Stage, { name, timeZone, coordinator, students }: SampleBatch): Promise<Batch> {
  const { tx, cast } = stage;
  return createBatch(ago(tx, FOUNDED_AGO_MS), cast.admin, {
    name,
    timeZone,
    category: students.length === 1 ? 'ONE_TO_ONE' : 'GROUP',
    coordinatorIds: [cast[coordinator].id],
    studentIds: students.map((student) => cast[student].id),
    startDate: dayFromToday(stage, -DAYS_BEHIND),
  });
}

async function addClass(
  stage: Stage,
  { batch, plan, syllabus }: Omit<Course, 'classId'>,
  { teacher, weekdays, time, minutes }: SampleClass,
  number: number,
): Promise<string> {
  const { tx, cast } = stage;
  const { id } = await createClass(ago(tx, FOUNDED_AGO_MS), cast[plan.coordinator], {
    name: syllabus.name,
    batchId: batch.id,
    teacherId: cast[teacher].id,
    subjectIds: [syllabus.id],
    slots: weekdays.map((weekday) => ({ weekday, time, minutes })),
    from: batch.startDate,
    until: dayFromToday(stage, DAYS_AHEAD),
    platform: pick(['ZOOM', 'GOOGLE_MEET', 'MICROSOFT_TEAMS'] as const, number),
    joinLink: `https://meet.example.com/sample-${number + 1}`,
    details: 'Bring your exercise book and last time’s homework.',
  });
  return id;
}

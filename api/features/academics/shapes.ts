import { z } from 'zod';
import { msg } from '../../../languages/server';
import { problem } from '../../platform/problems';
import { clearable, commaListShape, flagShape, idShape, nameShape, searchShape } from '../../platform/shapes';
import { importReportShape, lineReportShape } from '../../platform/sheets/import-shapes';

export const MAX_SUBJECTS = 1000;
export const MAX_CHAPTERS = 500;
const MAX_PLANNED_MINUTES = 60_000;

export const TOO_MANY_SUBJECTS = msg('A school has at most {limit, number} subjects.', {
  limit: MAX_SUBJECTS,
});
export const TOO_MANY_CHAPTERS = msg('A subject has at most {limit} chapters.', { limit: MAX_CHAPTERS });
const PLANNED_MINUTES = msg('Plan a whole number of minutes, from 1 to {limit, number}.', {
  limit: MAX_PLANNED_MINUTES,
});

export const subjectShape = z
  .object({ id: z.string(), name: z.string(), level: z.string().nullable(), archived: z.boolean() })
  .meta({ id: 'Subject' });
export type Subject = z.infer<typeof subjectShape>;

export const chapterShape = z
  .object({
    id: z.string(),
    subjectId: z.string(),
    title: z.string(),
    position: z.int(),
    plannedMinutes: z.int().nullable(),
    archived: z.boolean(),
  })
  .meta({ id: 'Chapter' });
export type Chapter = z.infer<typeof chapterShape>;

export const syllabusShape = z.object({ ...subjectShape.shape, chapters: z.array(chapterShape) });
export type Syllabus = z.infer<typeof syllabusShape>;

export const subjectFilterShape = z.object({
  ids: commaListShape(idShape).optional(),
  search: searchShape.optional(),
  archived: flagShape.optional(),
});
export type SubjectFilter = z.infer<typeof subjectFilterShape>;

export const plannedMinutesShape = z
  .int(problem(PLANNED_MINUTES))
  .min(1, problem(PLANNED_MINUTES))
  .max(MAX_PLANNED_MINUTES, problem(PLANNED_MINUTES))
  .nullish();

const newChaptersShape = z
  .array(z.object({ title: nameShape, plannedMinutes: plannedMinutesShape }))
  .max(MAX_CHAPTERS, problem(TOO_MANY_CHAPTERS));

export const newSubjectShape = z.object({
  name: nameShape,
  level: clearable(nameShape),
  chapters: newChaptersShape.nullish(),
});
export type NewSubject = z.infer<typeof newSubjectShape>;

export const subjectChangeShape = z.object({
  id: idShape,
  name: nameShape.nullish(),
  level: clearable(nameShape),
  archived: z.boolean().nullish(),
});
export type SubjectChange = z.infer<typeof subjectChangeShape>;

export const chapterAdditionShape = z.object({
  subjectId: idShape,
  chapters: newChaptersShape.min(1, problem(msg('Give at least one chapter.'))),
});
export type ChapterAddition = z.infer<typeof chapterAdditionShape>;

export const chapterChangeShape = z.object({
  id: idShape,
  title: nameShape.nullish(),
  plannedMinutes: plannedMinutesShape,
  archived: z.boolean().nullish(),
});
export type ChapterChange = z.infer<typeof chapterChangeShape>;

export const chapterOrderShape = z.object({
  subjectId: idShape,
  chapterIds: z.array(idShape).max(MAX_CHAPTERS, problem(TOO_MANY_CHAPTERS)),
});
export type ChapterOrder = z.infer<typeof chapterOrderShape>;

export const syllabusReportShape = importReportShape.extend({
  rows: z.array(lineReportShape.extend({ level: z.string().nullable() })),
  subjectsAdded: z.int(),
  chaptersAdded: z.int(),
  chaptersUpdated: z.int(),
});
export type SyllabusReport = z.infer<typeof syllabusReportShape>;

import { z } from 'zod';
import { attachedFileShape } from '../../platform/files/attached';
import { STATUS_BY_CODE } from '../../platform/refusals';
import { chapterShape } from '../academics';
import { personShape } from '../accounts';
import { meetingShape } from '../classes';
import { SUMMARY_STATUSES } from '../lookups';

export const statusShape = z.enum(SUMMARY_STATUSES);

export const presenceShape = z.enum(['PRESENT', 'LATE', 'ABSENT', 'EXCUSED']);

export const actionShape = z.enum(['WRITE', 'REVIEW', 'SEND_BACK', 'APPROVE', 'REJECT', 'REOPEN']);
export type SummaryAction = z.infer<typeof actionShape>;

const flagShape = z.enum(['MINUTES_DIFFER', 'NOBODY_PRESENT', 'SUBMITTED_LATE']);
export type SummaryFlag = z.infer<typeof flagShape>;

const taughtChapterShape = z
  .object({ chapter: chapterShape, finished: z.boolean() })
  .meta({ id: 'TaughtChapter' });
export type TaughtChapter = z.infer<typeof taughtChapterShape>;

const attendanceShape = z
  .object({ student: personShape, presence: presenceShape.nullable(), reported: presenceShape.nullable() })
  .meta({ id: 'Attendance' });
export type Attendance = z.infer<typeof attendanceShape>;

const studentCommentShape = z
  .object({ student: personShape, text: z.string() })
  .meta({ id: 'StudentComment' });
export type StudentComment = z.infer<typeof studentCommentShape>;

const changeShape = z
  .object({
    id: z.string(),
    from: statusShape.nullable(),
    to: statusShape,
    comment: z.string().nullable(),
    by: personShape.nullable(),
    at: z.string(),
  })
  .meta({ id: 'SummaryChange' });
export type SummaryChange = z.infer<typeof changeShape>;

export const summaryShape = z
  .object({
    id: z.string(),
    status: statusShape,
    version: z.int(),
    meetingId: z.string(),
    batchId: z.string(),
    meeting: meetingShape,
    minutes: z.int().nullable(),
    covered: z.string().nullable(),
    homework: z.string().nullable(),
    homeworkDue: z.string().nullable(),
    defaultHomeworkDue: z.string().nullable(),
    worksheets: z.array(attachedFileShape),
    studentComments: z.array(studentCommentShape),
    staffNote: z.string().nullable(),
    chapters: z.array(taughtChapterShape),
    attendance: z.array(attendanceShape),
    dueAt: z.string(),
    overdue: z.boolean(),
    submittedAt: z.string().nullable(),
    writtenBy: personShape.nullable(),
    flags: z.array(flagShape),
    feedback: changeShape.nullable(),
    history: z.array(changeShape),
    locked: z.boolean(),
    actions: z.array(actionShape),
  })
  .meta({ id: 'Summary' });
export type Summary = z.infer<typeof summaryShape>;

export const countsShape = z
  .object({
    pending: z.int(),
    draft: z.int(),
    submitted: z.int(),
    reviewed: z.int(),
    approved: z.int(),
    rejected: z.int(),
  })
  .meta({ id: 'SummaryCounts' });
export type SummaryCounts = z.infer<typeof countsShape>;

export const activityShape = z
  .object({ summaryId: z.string(), meeting: meetingShape, change: changeShape })
  .meta({ id: 'SummaryActivity' });
export type SummaryActivity = z.infer<typeof activityShape>;

export const missingShape = z
  .object({
    teacher: personShape,
    active: z.boolean(),
    count: z.int(),
    overdueCount: z.int(),
    rejectedCount: z.int(),
    oldestStart: z.string(),
    remindedAt: z.string().nullable(),
  })
  .meta({ id: 'MissingSummaries' });
export type MissingSummaries = z.infer<typeof missingShape>;

export const reminderShape = z
  .object({ teacher: personShape, count: z.int(), sentAt: z.string() })
  .meta({ id: 'SummaryReminder' });
export type SummaryReminder = z.infer<typeof reminderShape>;

export const approvalShape = z
  .object({
    id: z.string(),
    summary: summaryShape.nullable(),
    refusal: z.object({ code: z.enum(Object.keys(STATUS_BY_CODE)), message: z.string() }).nullable(),
  })
  .meta({ id: 'SummaryApproval' });
export type SummaryApproval = z.infer<typeof approvalShape>;

const previousShape = z
  .object({
    summaryId: z.string(),
    start: z.string(),
    teacher: personShape,
    covered: z.string().nullable(),
    homework: z.string().nullable(),
    staffNote: z.string().nullable(),
    chapters: z.array(taughtChapterShape),
  })
  .meta({ id: 'PreviousSummary' });
export type PreviousSummary = z.infer<typeof previousShape>;

const progressShape = z
  .object({
    chapter: chapterShape,
    subjectName: z.string(),
    progress: z.enum(['NOT_STARTED', 'STARTED', 'FINISHED']),
  })
  .meta({ id: 'ChapterProgress' });
export type ChapterProgress = z.infer<typeof progressShape>;

export const briefingShape = z
  .object({ meetingId: z.string(), previous: previousShape.nullable(), syllabus: z.array(progressShape) })
  .meta({ id: 'Briefing' });
export type Briefing = z.infer<typeof briefingShape>;

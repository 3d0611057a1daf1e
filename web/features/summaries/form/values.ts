import type { Presence, SummaryDraftInput, SummaryInput } from '../../../apollo/schema.generated';
import type { UploadedFile } from '../../../ui/files/files-field';
import { scheduledMinutes } from '../figures';
import type { FullSummaryFragment } from '../summary.generated';

export interface SummaryValues {
  minutes: number | null;
  covered: string;
  homework: string;
  /** Empty for the day of the class's next meeting. */
  homeworkDue: string;
  worksheets: UploadedFile[];
  /** By student id. */
  studentComments: Record<string, string>;
  staffNote: string;
  /** By student id. */
  attendance: Record<string, Presence>;
  chapters: { chapterId: string; finished: boolean }[];
}

/** Most classes run as planned with everyone there, so that is where the form starts. */
export const USUAL_PRESENCE: Presence = 'PRESENT';

export const BLANK_VALUES: SummaryValues = {
  minutes: null,
  covered: '',
  homework: '',
  homeworkDue: '',
  worksheets: [],
  studentComments: {},
  staffNote: '',
  attendance: {},
  chapters: [],
};

export function toValues(summary: FullSummaryFragment): SummaryValues {
  return {
    minutes: summary.minutes ?? scheduledMinutes(summary.meeting),
    covered: summary.covered ?? '',
    homework: summary.homework ?? '',
    homeworkDue: summary.homeworkDue ?? '',
    worksheets: summary.worksheets.map(({ id, name }) => ({ id, name })),
    studentComments: Object.fromEntries(
      summary.studentComments.map(({ student, text }) => [student.id, text]),
    ),
    staffNote: summary.staffNote ?? '',
    attendance: Object.fromEntries(
      summary.attendance.map(({ student, presence }) => [student.id, presence ?? USUAL_PRESENCE]),
    ),
    chapters: summary.chapters.map(({ chapter, finished }) => ({ chapterId: chapter.id, finished })),
  };
}

type Content = Omit<SummaryInput, 'minutes'> & Pick<SummaryDraftInput, 'minutes'>;

/** Follows the summary's present roster, which can change while the form is open. */
export function toInput(values: SummaryValues, summary: FullSummaryFragment): Content {
  return {
    minutes: values.minutes,
    covered: values.covered.trim(),
    homework: values.homework.trim(),
    homeworkDue: values.homeworkDue || null,
    worksheetIds: values.worksheets.map(({ id }) => id),
    studentComments: summary.attendance
      .map(({ student }) => ({
        studentId: student.id,
        text: values.studentComments[student.id]?.trim() ?? '',
      }))
      .filter(({ text }) => text !== ''),
    staffNote: values.staffNote.trim(),
    attendance: summary.attendance.map(({ student }) => ({
      studentId: student.id,
      presence: values.attendance[student.id] ?? USUAL_PRESENCE,
    })),
    chapters: values.chapters.toSorted((one, other) => one.chapterId.localeCompare(other.chapterId)),
  };
}

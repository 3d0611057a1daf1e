import { addGuardian } from '../../support/families';
import type { School } from '../../support/school';
import { approveSummary, submitSummary, summaryOf, type Content } from '../../support/summaries';
import { addClass, addStaffedBatch } from '../../support/timetable';

/** A Tuesday, the day after the first of the sample class's four Mondays. */
export const NOW = '2027-01-05T09:00:00Z';

/** A weekly class whose first meeting waits for its summary, with two students and a guardian of the first. */
export async function addLesson(school: School) {
  const { coordinator, teacher, students, batch } = await addStaffedBatch(school);
  const [student, classmate] = students;
  const guardian = await addGuardian(school, [student]);
  const { meetings } = await addClass(school.root, { batch, teacher });
  const meeting = meetings[0];
  const summary = await summaryOf(teacher, meeting);

  const submit = (content: Content = {}) =>
    submitSummary(teacher, meeting, { homework: 'Page 12', ...content });
  const set = async (content?: Content) => approveSummary(school.root, await submit(content));
  return {
    coordinator,
    teacher,
    student,
    classmate,
    guardian,
    batch,
    meetings,
    meeting,
    summary,
    submit,
    set,
  };
}

export function showHomeworkEarly(school: School, homeworkBeforeApproval: boolean) {
  return school.root.graphql(
    'mutation ($input: SchoolUpdateInput!) { schoolUpdate(input: $input) { homeworkBeforeApproval } }',
    { input: { homeworkBeforeApproval } },
  );
}

import { handInHomework, homeworkToDo, returnHomework } from '../../api/features/homework';
import { readSchool } from '../../api/features/school';
import { DAY, HOUR, shift } from '../../api/platform/time';
import { actorById, at, pick, type Stage } from './stage';

/** Older homework is left as it is, so that filling the sample stays quick. */
const PLAYED_OUT_MS = 18 * DAY;
const RETURNED_AFTER_MS = 4 * DAY;

const ANSWERS = [
  'All done. The last question took me a long time.',
  'I was not sure about number 5, so I tried it in two ways.',
  'Finished. Could we go over the second part again next time?',
];
const FEEDBACK = [
  { feedback: 'Clear and careful work. Well done.', mark: '9/10' },
  { feedback: 'The method is right. Check your last step, where a sign got lost.', mark: '7/10' },
  { feedback: 'Good questions. We will start the next class with them.' },
];

/** Most students hand in on time, a few late and a few not at all. Teachers are some days behind. */
export async function addHandIns(stage: Stage): Promise<void> {
  const { tx } = stage;
  const toDo = await homeworkToDo(tx.db, await readSchool(tx.db))
    .select(['meetings.endsAt', 'meetings.teacherId'])
    .where('meetings.endsAt', '>', shift(tx.now, -PLAYED_OUT_MS))
    .orderBy('meetings.endsAt')
    .orderBy('students.name')
    .execute();

  for (const [turn, { summaryId, studentId, due, endsAt, teacherId }] of toDo.entries()) {
    const isLate = turn % 9 === 4 && due !== null;
    const handedInAt = isLate ? shift(`${due}T12:00:00Z`, DAY) : shift(endsAt, 20 * HOUR);
    if (turn % 7 === 2 || handedInAt > tx.now) continue;

    const work = { summaryId, studentId, text: pick(ANSWERS, turn) };
    const { id } = await handInHomework(at(tx, handedInAt), actorById(stage, studentId), work);
    const returnedAt = shift(handedInAt, RETURNED_AFTER_MS);
    if (returnedAt > tx.now) continue;
    await returnHomework(at(tx, returnedAt), actorById(stage, teacherId), id, pick(FEEDBACK, turn));
  }
}

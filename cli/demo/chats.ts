import {
  addAttachment,
  removeGroupMember,
  createGroup,
  openBatchGroup,
  sendMessages,
  markThreadSeen,
  openDirectThread,
} from '../../api/features/chat';
import { storeContents } from '../../api/platform/files/contents';
import { DAY, HOUR, MINUTE } from '../../api/platform/time';
import type { PersonKey } from './sample-people';
import { ago, pick, type Stage } from './stage';
import type { Course } from './timetable';

// Sample data: invented conversations.

type Script = readonly [sender: PersonKey, text: string][];

const BETWEEN_MESSAGES_MS = 7 * MINUTE;

const STAFF_ROOM: Script = [
  ['admin', 'A reminder that hours are taken from approved summaries, so please send yours within a day.'],
  ['jonas', 'Will do. Is there a shared folder for the quiz papers?'],
  ['superteacher', 'Yes: https://files.example.com/quizzes has this term’s.'],
  ['coordinator', 'Sunita is away for one physics class this week. Jonas, I have put you down to cover it.'],
  ['jonas', 'Fine by me 👍'],
  ['teacher', 'Hamza has missed the last few maths classes. Has anyone heard from the family?'],
  ['coordinator', 'I will call them this afternoon.'],
];

const BATCH_GROUP: Script = [
  ['coordinator', 'Welcome, everyone. Changes to the timetable will be posted here.'],
  ['teacher', 'Good work today. The homework is exercises 1 to 8.'],
  ['yusuf', 'Do we need to draw the graph for number 6?'],
  ['teacher', 'A sketch is enough, but label both axes.'],
  ['maryam', 'شكراً يا أستاذ، سأرسل الواجب غداً'],
];

const HOMEWORK_HELP: Script = [
  ['student', 'I get x = 4 for question 3, but the answers say 5.'],
  ['teacher', 'Look at the second line again. What happens to the minus sign when you open the bracket?'],
  ['student', 'Oh, it becomes a plus! Got 5 now, thank you.'],
];

const PLANNING: Script = [
  ['coordinator', 'Could you take a trial student next week?'],
  ['teacher', 'Yes, any morning. Book whichever suits them.'],
];

const WORKSHEETS = {
  'Sample exercises.txt': '1. Solve 2x + 3 = 11.\n2. Solve 3(x - 2) = 9.\n',
  'Sample answers.txt': '1. x = 4\n2. x = 5\n',
};

export async function addChats(stage: Stage, courses: readonly Course[]): Promise<void> {
  const { cast } = stage;
  const tx = ago(stage.tx, 3 * DAY);
  const staff: PersonKey[] = [
    'root',
    'head',
    'coordinator',
    'noor',
    'superteacher',
    'teacher',
    'leila',
    'jonas',
    'grace',
  ];

  const staffRoom = await createGroup(tx, cast.admin, {
    name: 'Staff room',
    memberIds: staff.map((key) => cast[key].id),
  });
  await converse(stage, staffRoom.id, STAFF_ROOM, HOUR);

  const batchGroup = await openBatchGroup(tx, cast.coordinator, pick(courses, 0).batch.id);
  await converse(stage, batchGroup.id, BATCH_GROUP, 5 * HOUR);
  await shareWorksheets(stage, batchGroup.id);
  await addGroupWithoutAdult(stage);

  await converse(stage, (await openDirectThread(tx, cast.student, cast.teacher.id)).id, HOMEWORK_HELP, DAY);
  await converse(
    stage,
    (await openDirectThread(tx, cast.coordinator, cast.teacher.id)).id,
    PLANNING,
    2 * DAY,
  );
}

async function shareWorksheets(stage: Stage, threadId: string): Promise<void> {
  const tx = ago(stage.tx, 4 * HOUR);
  const attachmentIds: string[] = [];
  for (const [name, text] of Object.entries(WORKSHEETS)) {
    const file = { contentType: 'application/octet-stream', bytes: Buffer.from(text) };
    const { id } = await storeContents(tx.db, tx.now, file, (stored) =>
      addAttachment(tx, stage.cast.teacher, { threadId, name }, stored),
    );
    attachmentIds.push(id);
  }
  await sendMessages(tx, [
    { actor: stage.cast.teacher, body: { threadId, text: 'Some extra practice.', attachmentIds } },
  ]);
}

/** Gives Chat review a paused group to show. */
async function addGroupWithoutAdult({ tx, cast }: Stage): Promise<void> {
  const { id: threadId } = await createGroup(ago(tx, 6 * DAY), cast.admin, {
    name: 'Chess club',
    memberIds: [cast.student.id, cast.yusuf.id, cast.maryam.id],
  });
  await sendMessages(ago(tx, 5 * DAY), [
    { actor: cast.yusuf, body: { threadId, text: 'Who wants a game on Saturday?' } },
  ]);
  await removeGroupMember(ago(tx, 4 * DAY), cast.admin, { threadId, personId: cast.admin.id });
}

async function converse(stage: Stage, threadId: string, script: Script, startedAgoMs: number): Promise<void> {
  for (const [line, [sender, text]] of script.entries()) {
    const tx = ago(stage.tx, startedAgoMs - line * BETWEEN_MESSAGES_MS);
    await markThreadSeen(tx, stage.cast[sender], { threadId });
    await sendMessages(tx, [{ actor: stage.cast[sender], body: { threadId, text } }]);
  }
}

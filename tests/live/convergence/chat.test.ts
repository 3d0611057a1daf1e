import { afterAll, beforeAll, test } from 'vitest';
import { ChatThreadDocument, UnreadThreadsDocument } from '../../../web/features/chat/chat.generated';
import {
  ThreadMembersDocument,
  MessagePageDocument,
} from '../../../web/features/chat/conversation/conversation.generated';
import { latestFirst } from '../../../web/features/chat/labels';
import { ChatThreadsDocument } from '../../../web/features/chat/threads/threads.generated';
import { addToGroup, createGroup, markSeen, openDirect, removeFromGroup, send } from '../../support/chat';
import type { GraphqlData, HasId } from '../../support/replies';
import { useSchool, type Member } from '../../support/school';
import { addClass, addStaffedBatch, comingWeeks } from '../../support/timetable';
import { Audience } from './audience';
import type { Screen } from './tab';

const school = useSchool();
const audience = new Audience();
afterAll(() => audience.close());

let coordinator: Member, teacher: Member, student: Member, classmate: Member, accountant: Member;
let batch: HasId, group: HasId, direct: HasId;
let first: GraphqlData['messageSend'], reply: GraphqlData['messageSend'];

/** The lists sort and filter their threads themselves. */
const listed = (keep: (thread: GraphqlData['thread']) => boolean) => (data: GraphqlData) =>
  data.threads.nodes.filter(keep).sort(latestFirst);

function screens(): Screen[] {
  const variables = { id: group.id };
  return [
    { query: ChatThreadsDocument, view: listed((thread) => thread.name !== null || thread.lastSeq > 0) },
    { query: UnreadThreadsDocument, view: listed((thread) => thread.unreadCount > 0 && !thread.muted) },
    { query: ChatThreadDocument, variables },
    { query: ThreadMembersDocument, variables },
    { query: MessagePageDocument, variables: { ...variables, last: 50, beforeSeq: 1000 } },
  ];
}

beforeAll(async () => {
  ({
    coordinator,
    teacher,
    batch,
    students: [student, classmate],
  } = await addStaffedBatch(school));
  accountant = await school.add('ACCOUNTANT');
  await addClass(coordinator, { batch, teacher, ...comingWeeks(school) });
  const [head, superTeacher] = [await school.add('ACADEMIC_HEAD'), await school.add('SUPER_TEACHER')];
  const admin = await school.add('ADMIN');
  group = await createGroup(coordinator, [teacher, student, head, superTeacher, admin]);
  for (const member of [student, teacher, superTeacher, coordinator, head, accountant, admin]) {
    await audience.seat(member, screens());
  }
});

const ACTIONS: Record<string, () => Promise<unknown>> = {
  'a message is sent': async () => (first = await send(teacher, group, 'first')),
  'it is answered': async () => (reply = await send(student, group, 'reply', { replyToId: first.id })),
  'several write at once': () =>
    Promise.all([teacher, coordinator, student, teacher].map((one) => send(one, group, 'burst'))),
  'a quoted message is edited': () =>
    teacher.graphql(`mutation { messageEdit(id: "${first.id}", text: "edited") { id } }`),
  'part of a thread is read': () => markSeen(student, group, 3),
  'all of it is read': () => markSeen(coordinator, group, 6),
  'a thread is muted': () =>
    student.graphql(`mutation { threadMute(threadId: "${group.id}", muted: true) { id } }`),
  'a message is deleted': () => teacher.graphql(`mutation { messageDelete(id: "${first.id}") { id } }`),
  'an admin hides a message': () => school.root.graphql(`mutation { messageHide(id: "${reply.id}") { id } }`),
  'a direct thread begins': async () => send(student, (direct = await openDirect(student, teacher)), 'hello'),
  'a group is made': () => createGroup(coordinator, [teacher, accountant], 'Another group'),
  'a group is renamed': () =>
    coordinator.graphql(`mutation { groupRename(threadId: "${group.id}", name: "Renamed") { id } }`),
  'someone joins': () => addToGroup(coordinator, group, accountant),
  'someone is removed, and misses a message': async () => {
    await removeFromGroup(coordinator, group, student);
    await send(teacher, group, 'after the removal');
  },
  'they are let back in': () => addToGroup(coordinator, group, student, classmate),
  'someone leaves': () => accountant.graphql(`mutation { groupLeave(threadId: "${group.id}") }`),
  "a batch's group is opened": () =>
    coordinator.graphql(`mutation { batchGroupOpen(batchId: "${batch.id}") { id } }`),
  'a student joins the batch': async () => {
    const { id } = await school.add('STUDENT');
    await school.root.graphql(
      `mutation { batchEnrol(id: "${batch.id}", input: { studentIds: ["${id}"] }) { id } }`,
    );
  },
  'direct chat with students is turned off': async () => {
    await send(teacher, direct, 'goodbye');
    await school.root.graphql('mutation { schoolUpdate(input: { studentDirectChat: false }) { name } }');
  },
  'a member is deactivated': () =>
    school.root.graphql(`mutation { userDeactivate(id: "${classmate.id}") { id } }`),
  'an admin closes a group': () =>
    school.root.graphql(`mutation { reviewedGroupClose(threadId: "${group.id}") { id } }`),
  'it is reopened, and the member is back': async () => {
    await school.root.graphql(`mutation { reviewedGroupReopen(threadId: "${group.id}") { id } }`);
    await school.root.graphql(`mutation { userReactivate(id: "${classmate.id}") { id } }`);
    classmate = await school.signIn(classmate.email);
  },
  'a member is erased': async () => {
    await send(classmate, group, 'to be erased');
    await school.root.graphql(`mutation { userAnonymise(id: "${classmate.id}") { id } }`);
  },
};

test.each(Object.keys(ACTIONS))('every tab ends up as a fresh query after %s', (name) =>
  audience.witness(ACTIONS[name]!),
);

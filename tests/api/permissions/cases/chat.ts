import { randomUUID } from 'node:crypto';
import type { Role } from '../../../../api/platform/access/roles';
import { createGroup, openDirect, send, uploadFile } from '../../../support/chat';
import { ok } from '../../../support/client';
import { linkGuardian } from '../../../support/families';
import { PNG, addRecord } from '../../../support/people';
import type { HasId } from '../../../support/replies';
import type { Member } from '../../../support/school';
import { addBatch, addClass } from '../../../support/timetable';
import { ADMINS, MEMBERS, permissionCase, unique, type Case, type World } from '../case';

const CHAT = '/api/services/chat';
const MANAGERS: Role[] = [...ADMINS, 'COORDINATOR', 'ACADEMIC_HEAD'];
/** A guardian is never in a group, whoever their ward is. */
const GROUP_MEMBERS = { own: MEMBERS, withoutGuardians: true };

/** A group of every owner, with a message and a file from the school's first admin, who is neither owner nor stranger. */
async function sharedGroup({ school, owners }: World) {
  const extra = await addRecord(school, 'TEACHER');
  const group = await createGroup(school.root, [extra, ...MEMBERS.map((role) => owners[role])]);
  const file = await ok(uploadFile(school.root, group, 'sample.png', PNG));
  const message = await send(school.root, group, `needle ${unique()}.`, { attachmentId: file.id });
  return { threadId: group.id, message, file, extra };
}

type SharedGroup = Awaited<ReturnType<typeof sharedGroup>>;

async function ownMessage(owner: Member, role: Role, { school }: World) {
  if (role === 'GUARDIAN') return send(owner, await openDirect(owner, school.root), 'own');
  const sender = role === 'GUEST' ? school.root : owner;
  return send(sender, await createGroup(school.root, [sender, await addRecord(school, 'TEACHER')]), 'own');
}

async function reported(world: World) {
  const fixture = await sharedGroup(world);
  const { id: messageId } = fixture.message;
  await ok(world.owners.STUDENT.post(`${CHAT}/message/${messageId}/report`, {}));
  const reports = world.school.db
    .selectFrom('messageReports')
    .select('id')
    .where('messageId', '=', messageId);
  return { ...fixture, report: await reports.executeTakeFirstOrThrow() };
}

async function pausedGroup({ school, owners }: World) {
  const { id } = await createGroup(school.root, [owners.STUDENT]);
  await ok(school.root.post(`${CHAT}/group/leave`, { threadId: id }));
  return { id, personId: school.root.id };
}

/** A student in a batch of the owners who coordinate, teach and study. */
async function ownedBatch({ school, owners }: World) {
  const student = await addRecord(school, 'STUDENT', { name: `Sample pupil ${unique()}.` });
  const batch = await addBatch(school.root, {
    coordinators: [owners.COORDINATOR],
    students: [student, owners.STUDENT],
  });
  // Each class gets a week of its own, so that no teacher clashes with an earlier fixture.
  const monday = new Date(Date.UTC(2060, 0, 5 + 7 * unique())).toISOString().slice(0, 10);
  for (const teacher of [owners.TEACHER, owners.SUPER_TEACHER]) {
    await addClass(school.root, { batch, teacher, from: monday, until: monday });
  }
  return { batch, student };
}

async function guardianInOwnedBatch(world: World) {
  const { student } = await ownedBatch(world);
  const guardian = await addRecord(world.school, 'GUEST');
  await ok(linkGuardian(world.school.root, student, guardian));
  return guardian;
}

/** A write whose REST body is also its mutation's arguments. */
function write<Fixture = SharedGroup>(
  path: string,
  field: string,
  selection: string,
  body: (fixture: Fixture) => object,
  who: Partial<Case<Fixture>>,
) {
  const literals = (fixture: Fixture) =>
    Object.entries(body(fixture)).map(([name, value]) => `${name}: ${JSON.stringify(value)}`);
  return permissionCase<Fixture>({
    route: `POST ${CHAT}/${path}`,
    field: `Mutation.${field}`,
    prepare: (world) => sharedGroup(world) as Promise<Fixture>,
    rest: (fixture) => ({ body: body(fixture) }),
    graphql: (fixture) => [`mutation { ${field}(${literals(fixture).join(', ')}) ${selection} }`],
    ...who,
  });
}

/** A read that shows the shared group, or something in it, to members alone. */
function read(path: string, query: (fixture: SharedGroup) => string, more: Partial<Case<SharedGroup>> = {}) {
  return permissionCase({
    route: `GET ${CHAT}${path}`,
    ...GROUP_MEMBERS,
    prepare: sharedGroup,
    rest: (fixture) => ({ path: `${CHAT}${path}?${query(fixture)}` }),
    shows: ({ threadId }) => threadId,
    ...more,
  });
}

const inThread = ({ threadId }: SharedGroup) => ({ threadId });
const ownStudents = { all: ADMINS, own: ['COORDINATOR', 'TEACHER', 'SUPER_TEACHER'] as Role[] };
const noStudents: Role[] = ['ACADEMIC_HEAD', 'ACCOUNTANT', 'STUDENT'];

const threadCases = [
  permissionCase({
    route: `GET ${CHAT}/users`,
    field: 'Query.contacts',
    ...ownStudents,
    shownNothing: noStudents,
    prepare: ownedBatch,
    rest: ({ student }) => ({ path: `${CHAT}/users?search=${student.name}` }),
    graphql: ({ student }) => [`{ contacts(search: "${student.name}") { nodes { id } } }`],
    shows: ({ student }) => student.id,
  }),
  permissionCase({
    route: `POST ${CHAT}`,
    field: 'Mutation.directThreadOpen',
    ...ownStudents,
    prepare: ownedBatch,
    rest: ({ student }) => ({ body: { participantIds: [student.id] } }),
    graphql: ({ student }) => [`mutation { directThreadOpen(personId: "${student.id}") { id } }`],
  }),
  permissionCase({
    route: `POST ${CHAT}`,
    field: 'Mutation.directThreadOpen',
    when: 'with a guardian',
    ...ownStudents,
    prepare: guardianInOwnedBatch,
    rest: ({ id }) => ({ body: { participantIds: [id] } }),
    graphql: ({ id }) => [`mutation { directThreadOpen(personId: "${id}") { id } }`],
  }),
  read('', () => ''),
  read('/thread', ({ threadId }) => `threadKey=${threadId}`),
  read('/threads', () => '', { field: 'Query.threads', graphql: () => ['{ threads { nodes { id } } }'] }),
  read('/threads/by-ids', ({ threadId }) => `ids=${threadId}`, {
    field: 'Query.thread',
    graphql: ({ threadId }) => [`{ thread(id: "${threadId}") { id } }`],
  }),
  read('/threads/members', ({ threadId }) => `ids=${threadId}`),
  write('seen', 'threadMarkSeen', '{ id }', ({ threadId }) => ({ threadId, seq: 1 }), GROUP_MEMBERS),
  write('mute', 'threadMute', '{ id }', ({ threadId }) => ({ threadId, muted: true }), GROUP_MEMBERS),
  write('typing', 'typingSignal', '', inThread, GROUP_MEMBERS),
  permissionCase({
    field: 'Subscription.chatSignals',
    all: MEMBERS,
    prepare: ({ school }) => school.root,
    async provoke(admin, caller) {
      const { body } = await admin.post(CHAT, { participantIds: [caller.id] });
      await caller.post(`${CHAT}/typing`, { threadId: body.id });
    },
    graphql: () => ['subscription { chatSignals { __typename } }'],
  }),
  permissionCase({
    route: `POST ${CHAT}/presence`,
    field: 'Mutation.presenceSignal',
    all: MEMBERS,
    graphql: () => ['mutation { presenceSignal }'],
  }),
];

const groupCases = [
  write('group/create', 'groupCreate', '{ id }', () => ({ name: 'Sample', memberIds: [] }), {
    all: MANAGERS,
    prepare: undefined,
  }),
  write<{ batch: HasId }>(
    'group/for-batch',
    'batchGroupOpen',
    '{ id }',
    ({ batch }) => ({ batchId: batch.id }),
    {
      all: ADMINS,
      own: ['COORDINATOR'],
      prepare: ownedBatch,
    },
  ),
  write('group/rename', 'groupRename', '{ id }', ({ threadId }) => ({ threadId, name: 'New' }), {
    own: MANAGERS,
  }),
  write(
    'group/add-members',
    'groupAddMembers',
    '{ id }',
    ({ threadId, extra }) => ({ threadId, memberIds: [extra.id] }),
    {
      own: MANAGERS,
    },
  ),
  write(
    'group/remove-member',
    'groupRemoveMember',
    '{ id }',
    ({ threadId, extra }) => ({ threadId, personId: extra.id }),
    {
      own: MANAGERS,
    },
  ),
  write('group/leave', 'groupLeave', '', inThread, GROUP_MEMBERS),
];

const messageCases = [
  write('message', 'messageSend', '{ id }', ({ threadId }) => ({ id: randomUUID(), threadId, text: 'hi' }), {
    ...GROUP_MEMBERS,
  }),
  permissionCase({
    route: `POST ${CHAT}/group/send-message`,
    ...GROUP_MEMBERS,
    prepare: sharedGroup,
    rest: ({ threadId }) => ({ body: { threadId, text: 'hi' } }),
  }),
  read('/message', ({ threadId }) => `threadId=${threadId}`),
  read('/group/messages', ({ threadId }) => `threadId=${threadId}`),
  read('/threads/messages', ({ threadId }) => `ids=${threadId}`),
  read('/search', ({ message }) => `search=${message.text}`, {
    field: 'Query.messageSearch',
    graphql: ({ message }) => [`{ messageSearch(search: "${message.text}") { nodes { threadId } } }`],
  }),
  permissionCase({
    route: `GET ${CHAT}/message/{id}/readers`,
    field: 'Query.messageReaders',
    ...GROUP_MEMBERS,
    prepare: sharedGroup,
    rest: ({ message }) => ({ path: `${CHAT}/message/${message.id}/readers` }),
    graphql: ({ message }) => [`{ messageReaders(id: "${message.id}") { totalCount } }`],
  }),
  permissionCase({
    route: `PUT ${CHAT}/message/{id}`,
    field: 'Mutation.messageEdit',
    own: MEMBERS,
    prepareFor: ownMessage,
    rest: ({ id }) => ({ path: `${CHAT}/message/${id}`, body: { text: 'edited' } }),
    graphql: ({ id }) => [`mutation { messageEdit(id: "${id}", text: "edited") { id } }`],
  }),
  permissionCase({
    route: `DELETE ${CHAT}/message/{id}`,
    field: 'Mutation.messageDelete',
    own: MEMBERS,
    prepareFor: ownMessage,
    rest: ({ id }) => ({ path: `${CHAT}/message/${id}` }),
    graphql: ({ id }) => [`mutation { messageDelete(id: "${id}") { id } }`],
  }),
  permissionCase({
    route: `POST ${CHAT}/attachments`,
    ...GROUP_MEMBERS,
    prepare: sharedGroup,
    rest: ({ threadId }) => ({ path: `${CHAT}/attachments?threadId=${threadId}&name=sample.png`, body: PNG }),
  }),
  permissionCase({
    route: `GET ${CHAT}/attachments/{id}`,
    ...GROUP_MEMBERS,
    prepare: sharedGroup,
    rest: ({ file }) => ({ path: file.url }),
  }),
  permissionCase({
    route: `POST ${CHAT}/message/{id}/report`,
    field: 'Mutation.messageReport',
    ...GROUP_MEMBERS,
    prepare: sharedGroup,
    rest: ({ message }) => ({ path: `${CHAT}/message/${message.id}/report`, body: {} }),
    graphql: ({ message }) => [`mutation { messageReport(id: "${message.id}") }`],
  }),
];

const reviewCases = [
  permissionCase({
    route: `GET ${CHAT}/review/paused-groups`,
    field: 'Query.pausedGroupCount',
    all: ADMINS,
    graphql: () => ['{ pausedGroupCount }'],
  }),
  permissionCase({
    route: `POST ${CHAT}/review/threads/{id}/add-adult`,
    field: 'Mutation.reviewedGroupAddAdult',
    all: ADMINS,
    prepare: pausedGroup,
    rest: ({ id, personId }) => ({ path: `${CHAT}/review/threads/${id}/add-adult`, body: { personId } }),
    graphql: ({ id, personId }) => [
      `mutation { reviewedGroupAddAdult(threadId: "${id}", personId: "${personId}") { id } }`,
    ],
  }),
  ...Object.entries({ close: 'reviewedGroupClose', reopen: 'reviewedGroupReopen' }).map(([path, field]) =>
    permissionCase({
      route: `POST ${CHAT}/review/threads/{id}/${path}`,
      field: `Mutation.${field}`,
      all: ADMINS,
      prepare: pausedGroup,
      rest: ({ id }) => ({ path: `${CHAT}/review/threads/${id}/${path}` }),
      graphql: ({ id }) => [`mutation { ${field}(threadId: "${id}") { id } }`],
    }),
  ),
  permissionCase({
    route: `POST ${CHAT}/review/reports/{id}/uphold`,
    field: 'Mutation.messageReportUphold',
    all: ADMINS,
    prepare: reported,
    rest: ({ report }) => ({ path: `${CHAT}/review/reports/${report.id}/uphold` }),
    graphql: ({ report }) => [`mutation { messageReportUphold(id: "${report.id}") { id } }`],
  }),
  permissionCase({
    route: `GET ${CHAT}/review/open-reports`,
    field: 'Query.openReportCount',
    all: ADMINS,
    graphql: () => ['{ openReportCount }'],
  }),
  permissionCase({
    route: `GET ${CHAT}/review/reports`,
    field: 'Query.messageReports',
    all: ADMINS,
    graphql: () => ['{ messageReports { totalCount } }'],
  }),
  permissionCase({
    route: `GET ${CHAT}/review/threads`,
    field: 'Query.reviewableThreads',
    all: ADMINS,
    graphql: () => ['{ reviewableThreads { totalCount } }'],
  }),
  permissionCase({
    route: `GET ${CHAT}/review/threads/{id}`,
    field: 'Query.threadTranscript',
    all: ADMINS,
    prepare: sharedGroup,
    rest: ({ threadId }) => ({ path: `${CHAT}/review/threads/${threadId}` }),
    graphql: ({ threadId }) => [`{ threadTranscript(threadId: "${threadId}") { thread { id } } }`],
  }),
  permissionCase({
    route: `GET ${CHAT}/review/attachments/{id}`,
    all: ADMINS,
    prepare: sharedGroup,
    rest: ({ file }) => ({ path: `${CHAT}/review/attachments/${file.id}` }),
  }),
  permissionCase({
    route: `POST ${CHAT}/review/messages/{id}/hide`,
    field: 'Mutation.messageHide',
    all: ADMINS,
    prepare: sharedGroup,
    rest: ({ message }) => ({ path: `${CHAT}/review/messages/${message.id}/hide` }),
    graphql: ({ message }) => [`mutation { messageHide(id: "${message.id}") { id } }`],
  }),
  permissionCase({
    route: `POST ${CHAT}/review/reports/{id}/dismiss`,
    field: 'Mutation.messageReportDismiss',
    all: ADMINS,
    prepare: reported,
    rest: ({ report }) => ({ path: `${CHAT}/review/reports/${report.id}/dismiss` }),
    graphql: ({ report }) => [`mutation { messageReportDismiss(id: "${report.id}") { id } }`],
  }),
];

export const cases = [...threadCases, ...groupCases, ...messageCases, ...reviewCases];

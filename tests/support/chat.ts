import { randomUUID } from 'node:crypto';
import type { Client } from './client';
import type { HasId, LiveEvent } from './replies';
import { watch, watchLive, type Watch } from './watch';

const MESSAGE_FIELDS = 'id threadId seq version removed text sentAt sender { id name }';

export const CHAT_EVENTS = `subscription ($after: Cursor) {
  chatEvents(after: $after) {
    __typename
    ... on LiveEvent { cursor }
    ... on MessagePosted { message { ${MESSAGE_FIELDS} } }
    ... on MessageChanged { message { ${MESSAGE_FIELDS} } }
    ... on ThreadChanged { threadId }
    ... on ThreadSeen { threadId seq }
  }
}`;

export async function openDirect(member: Client, other: HasId): Promise<HasId> {
  const query = 'mutation ($id: ID!) { directThreadOpen(personId: $id) { id } }';
  return (await member.graphql(query, { id: other.id })).directThreadOpen;
}

export async function createGroup(manager: Client, others: HasId[], name = 'Sample group'): Promise<HasId> {
  const query =
    'mutation ($name: String!, $ids: [ID!]!) { groupCreate(name: $name, memberIds: $ids) { id } }';
  return (await manager.graphql(query, { name, ids: others.map(({ id }) => id) })).groupCreate;
}

export async function addToGroup(manager: Client, group: HasId, ...people: HasId[]) {
  const query =
    'mutation ($id: ID!, $ids: [ID!]!) { groupAddMembers(threadId: $id, memberIds: $ids) { id } }';
  await manager.graphql(query, { id: group.id, ids: people.map(({ id }) => id) });
}

export async function removeFromGroup(manager: Client, group: HasId, person: HasId) {
  const query =
    'mutation ($id: ID!, $personId: ID!) { groupRemoveMember(threadId: $id, personId: $personId) { id } }';
  await manager.graphql(query, { id: group.id, personId: person.id });
}

export async function send(
  member: Client,
  thread: HasId,
  text: string,
  more: { id?: string; replyToId?: string; attachmentId?: string } = {},
) {
  const query = `mutation ($id: ID!, $threadId: ID!, $text: String!, $replyToId: ID, $attachmentId: ID) {
    messageSend(id: $id, threadId: $threadId, text: $text, replyToId: $replyToId, attachmentId: $attachmentId) {
      ${MESSAGE_FIELDS}
    }
  }`;
  return (await member.graphql(query, { id: randomUUID(), threadId: thread.id, text, ...more })).messageSend;
}

export async function markSeen(member: Client, thread: HasId, seq: number) {
  const query =
    'mutation ($id: ID!, $seq: Int!) { threadMarkSeen(threadId: $id, seq: $seq) { seenSeq unreadCount } }';
  return (await member.graphql(query, { id: thread.id, seq })).threadMarkSeen;
}

/** Null where the member is not in the thread. */
export async function readThread(member: Client, thread: HasId, fields: string) {
  return (await member.graphql(`query ($id: ID!) { thread(id: $id) { ${fields} } }`, { id: thread.id }))
    .thread;
}

/** The latest 200, oldest first. */
export async function readTexts(member: Client, thread: HasId): Promise<string[]> {
  const { messages } = await readThread(member, thread, 'messages(last: 200) { text }');
  return messages.map(({ text }) => text);
}

/** Live from now on. */
export function watchChat(member: Client) {
  return watchLive(member, CHAT_EVENTS);
}

/** Replays from a cursor, then goes live. */
export function resumeChat(member: Client, after: string) {
  return watch(member, CHAT_EVENTS, { after });
}

/** The texts of the messages posted since the stream was last read, up to and including this one. */
export async function textsUntil(stream: Watch, text: string): Promise<string[]> {
  const isPost = (event: LiveEvent) => event.__typename === 'MessagePosted';
  const events = await stream.until((event) => isPost(event) && event.message.text === text);
  return events.filter(isPost).map((event) => event.message.text);
}

/** The answer holds the attachment, ready for `send(…, { attachmentId })`. */
export function uploadFile(member: Client, thread: HasId, name: string, bytes: Buffer) {
  const query = new URLSearchParams({ threadId: thread.id, name }).toString();
  return member.post(`/api/services/chat/attachments?${query}`, bytes);
}

export async function setDirectChatWithStudents(admin: Client, on: boolean) {
  await admin.graphql(
    'mutation ($on: Boolean) { schoolUpdate(input: { studentDirectChat: $on }) { name } }',
    { on },
  );
}

import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { expect, onTestFinished } from 'vitest';
import { createGroup, send } from '../support/chat';
import { Client, ok, OperationFailed } from '../support/client';
import { Member, PASSWORD } from '../support/school';
import { watch } from '../support/watch';

const WRITERS = 8;
const RETRY_MS = 100;
export const LOAD_SETTINGS = { MESSAGES_PER_MINUTE: '1000000' };

const HISTORY = `query ($id: ID!, $beforeSeq: Int) {
  thread(id: $id) { messages(last: 200, beforeSeq: $beforeSeq) { id seq } }
}`;
const EVENTS = `subscription ($after: Cursor) {
  chatEvents(after: $after) { __typename ... on LiveEvent { cursor } ... on MessagePosted { message { id seq } } }
}`;

interface Posted {
  id: string;
  seq: number;
}

/** UPSTREAM_UNAVAILABLE, or fetch's report of a broken connection. */
function isOutage(error: unknown) {
  return error instanceof OperationFailed
    ? error.code === 'UPSTREAM_UNAVAILABLE'
    : (error as Error).cause !== undefined;
}

/** The same login, at another node. */
export function at(url: string, member: Client) {
  const client = new Client(url);
  for (const [name, value] of member.cookies) client.cookies.set(name, value);
  return client;
}

/** Signed-in teachers, in one group with the Root_admin. */
export async function createStaffRoom(root: Member, size: number) {
  const members: Member[] = [];
  for (let number = 1; number <= size; number++) {
    const person = { name: `Sample teacher ${number}`, email: `teacher${number}@example.com` };
    await ok(root.put('/api/users/add', { ...person, roles: ['TEACHER'], password: PASSWORD }));
    members.push(await new Member(root.url, person.email).signIn());
  }
  return { members, group: await createGroup(root, members) };
}

/** Writers and readers of one group who, like the web app, take any node and try again until they get through. */
export class ChatLoad {
  private readonly acknowledged: Posted[] = [];
  /** What each reader has been given, in the order that it was given. */
  private readonly inboxes: Posted[][] = [];
  private readonly unexpected: unknown[] = [];
  private writers: Promise<void>[] = [];
  private writing = true;
  private ended = false;
  private retries = 0;
  private reconnects = 0;
  private resets = 0;

  private constructor(
    private readonly urls: string[],
    private readonly root: Member,
    private readonly group: { id: string },
    private seed: number,
  ) {}

  static async start(root: Member, urls: string[], { readers, seed }: { readers: number; seed: number }) {
    const { members, group } = await createStaffRoom(root, WRITERS);
    const { viewer } = await root.graphql('{ viewer { cursor } }');
    const load = new ChatLoad(urls, root, group, seed);
    onTestFinished(() => void (load.ended = true));
    for (let reader = 0; reader < readers; reader++) {
      void load.read(members[reader % WRITERS]!, viewer.cursor);
    }
    load.writers = members.map((member) => load.write(member));
    return load;
  }

  /** Waits for some more messages to be acknowledged: between `least` and twice as many, by the seed. */
  async advance(least: number) {
    const target = this.acknowledged.length + least + this.random(least);
    await expect.poll(() => this.acknowledged.length, { timeout: 60_000 }).toBeGreaterThanOrEqual(target);
  }

  /** Stops writing, and checks the promise. Returns the figures. */
  async verify() {
    this.writing = false;
    await Promise.all(this.writers);
    expect(this.unexpected).toEqual([]);

    const stored = await this.history(this.root, 0);
    expect(stored).toEqual(this.acknowledged.toSorted((one, other) => one.seq - other.seq));
    expect(stored.map(({ seq }) => seq)).toEqual(stored.map((_, index) => index + 1));

    const isComplete = (inbox: Posted[]) => inbox.at(-1)?.seq === stored.length;
    await expect.poll(() => this.inboxes.every(isComplete), { timeout: 60_000 }).toBe(true);
    for (const inbox of this.inboxes) expect(inbox).toEqual(stored);

    const { retries, reconnects, resets } = this;
    return {
      acknowledged: stored.length,
      deliveries: this.inboxes.flat().length,
      retries,
      reconnects,
      resets,
    };
  }

  private async write(member: Member) {
    while (this.writing && !this.ended) {
      const id = randomUUID();
      const message = await this.persist(member, (client) =>
        send(client, this.group, `Sample ${id}`, { id }),
      );
      this.acknowledged.push({ id, seq: message?.seq as number });
    }
  }

  private async read(member: Member, cursor: string) {
    const inbox: Posted[] = [];
    // One reader in eight comes back each time with a cursor that cannot be replayed.
    const losesItsPlace = this.inboxes.push(inbox) % 8 === 0;
    // Only what was fetched after a Reset may come again.
    let fetchedThrough = 0;

    while (!this.ended) {
      const stream = watch(at(this.anyUrl(), member), EVENTS, { after: cursor });
      try {
        for (;;) {
          const [event] = await stream.until(() => true);
          if (event.__typename === 'Reset') {
            this.resets++;
            inbox.push(...(await this.history(member, inbox.at(-1)?.seq ?? 0)));
            fetchedThrough = inbox.at(-1)?.seq ?? 0;
          }
          if (event.message?.seq > fetchedThrough) inbox.push(event.message);
          cursor = event.cursor;
        }
      } catch {
        this.reconnects++;
        if (losesItsPlace) cursor = 'elsewhere.1';
        await stream.close().catch(() => undefined);
        await delay(RETRY_MS);
      }
    }
  }

  private async history(member: Member, afterSeq: number) {
    const messages: Posted[] = [];
    for (;;) {
      const variables = { id: this.group.id, beforeSeq: messages[0]?.seq };
      const answer = await this.persist(member, (client) => client.graphql(HISTORY, variables));
      const page: Posted[] = answer!.thread.messages.filter(({ seq }: Posted) => seq > afterSeq);
      if (page.length === 0) return messages;
      messages.unshift(...page);
    }
  }

  /** Any failure but an outage fails the test. */
  private async persist<Result>(member: Member, request: (client: Client) => Promise<Result>) {
    while (!this.ended) {
      try {
        return await request(at(this.anyUrl(), member));
      } catch (error) {
        if (!isOutage(error)) this.unexpected.push(error);
        this.retries++;
        await delay(RETRY_MS);
      }
    }
  }

  private anyUrl() {
    return this.urls[this.random(this.urls.length)]!;
  }

  private random(below: number) {
    this.seed = (this.seed * 48_271) % 2_147_483_647;
    return this.seed % below;
  }
}

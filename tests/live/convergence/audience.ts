import { addTypenameToDocument, print } from '@apollo/client/utilities';
import { getOperationAST } from 'graphql';
import { expect, vi } from 'vitest';
import type { GraphqlData } from '../../support/replies';
import type { Member } from '../../support/school';
import { MISHAPS, Tab, type Screen } from './tab';

/** Presence travels as a signal, which promises nothing. */
const UNPROMISED = ['lastActivity', '__typename'];

/**
 * The mishaps go round, so each action meets every one of them, each in another person's tab.
 * CONVERGENCE_TABS=5 gives everyone a tab for each: every action, for every person, with every mishap.
 */
const TABS_EACH = Number(process.env.CONVERGENCE_TABS ?? 1);

function shown(screen: Screen, data: GraphqlData) {
  const viewed = data && screen.view ? screen.view(data) : data;
  return JSON.parse(
    JSON.stringify(viewed ?? null, (key, value) => (UNPROMISED.includes(key) ? undefined : value)),
  );
}

function nameOf(screen: Screen) {
  return `${getOperationAST(screen.query)?.name?.value} ${JSON.stringify(screen.variables ?? {})}`;
}

interface Watcher {
  member: Member;
  screens: Screen[];
  tabs: Tab[];
}

/** People with their screens open. */
export class Audience {
  private readonly watchers: Watcher[] = [];
  private previous = '';
  private turn = 0;

  constructor(private readonly tabsEach = TABS_EACH) {}

  async seat(member: Member, screens: Screen[]) {
    const tabs = Array.from({ length: this.tabsEach }, () => new Tab(member));
    this.watchers.push({ member, screens, tabs });
    await Promise.all(tabs.map((tab) => tab.open(screens)));
  }

  close() {
    for (const tab of this.tabs) tab.close();
  }

  /** Runs an action. Every tab must come to show what a fresh query gives, and the action must have changed that. */
  async witness(action: () => Promise<unknown>) {
    this.previous ||= JSON.stringify(await Promise.all(this.watchers.map(readFresh)));
    this.turn += 1;
    await Promise.all(
      this.tabs.map((tab, index) => tab.beforeAction(MISHAPS[(index + this.turn) % MISHAPS.length]!)),
    );
    try {
      await action();
    } finally {
      for (const tab of this.tabs) tab.afterAction();
    }

    const fresh = await Promise.all(this.watchers.map(readFresh));
    const before = this.previous;
    this.previous = JSON.stringify(fresh);
    const outcomes = await Promise.allSettled(
      this.watchers.flatMap((watcher, index) =>
        watcher.tabs.map((tab) => converge(tab, watcher.screens, fresh[index]!)),
      ),
    );
    for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
    expect(this.previous === before, 'the action changed nothing on any screen').toBe(false);
  }

  private get tabs() {
    return this.watchers.flatMap((watcher) => watcher.tabs);
  }
}

function readFresh({ member, screens }: Watcher) {
  return Promise.all(
    screens.map(async (screen) =>
      shown(screen, await member.graphql(print(addTypenameToDocument(screen.query)), screen.variables)),
    ),
  );
}

async function converge(tab: Tab, screens: Screen[], fresh: unknown[]) {
  const matches = () =>
    vi.waitFor(
      () => {
        expect(tab.isQuiet(), `${tab.member.name} has caught up, mishap: ${tab.mishap}`).toBe(true);
        screens.forEach((screen, index) => {
          const where = `${nameOf(screen)} for ${tab.member.name}, mishap: ${tab.mishap}`;
          expect(shown(screen, tab.dataOf(screen)), where).toEqual(fresh[index]);
        });
      },
      { timeout: 20_000, interval: 50 },
    );

  try {
    await matches();
  } finally {
    await tab.deliverThePast();
  }
  await matches();
}

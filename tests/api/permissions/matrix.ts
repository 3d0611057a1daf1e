import { beforeAll, describe, expect, test } from 'vitest';
import { ROLES, type Role } from '../../../api/platform/access/roles';
import { ok } from '../../support/client';
import { linkGuardian } from '../../support/families';
import type { Member, School } from '../../support/school';
import { attempt, type Door, type Outcome } from './attempt';
import type { Case, World } from './case';

const modules = import.meta.glob<{ cases: Case[] }>('./cases/*.ts', { eager: true });

export const cases = Object.values(modules).flatMap((module) => module.cases);

/** Declares a test for each case that has this door. Each door has a file, so that they run side by side. */
export function testEveryCase(school: School, door: Door) {
  const world = { school, owners: {}, strangers: {} } as World;

  beforeAll(async () => {
    for (const role of ROLES) {
      world.owners[role] = await school.add(role);
      world.strangers[role] = await school.add(role);
    }
    world.staffParent = await school.add('TEACHER');
    await ok(linkGuardian(school.root, world.owners.STUDENT, world.owners.GUARDIAN));
    await ok(linkGuardian(school.root, world.owners.STUDENT, world.staffParent));
    await ok(linkGuardian(school.root, world.strangers.STUDENT, world.strangers.GUARDIAN));
  });

  for (const [file, module] of Object.entries(modules)) {
    const nameOf = (entry: Case) => (door === 'REST' ? entry.route : entry.field);
    const entries = module.cases.filter(nameOf);
    if (entries.length === 0) continue;

    describe(file, () => {
      for (const entry of entries) {
        const when = entry.when ? `, ${entry.when},` : '';
        test(`${nameOf(entry)}${when} admits only those who may`, () => checkEveryCaller(world, door, entry));
      }
    });
  }
}

async function checkEveryCaller(world: World, door: Door, entry: Case) {
  const { school } = world;
  const writes = door === 'REST' ? !entry.route!.startsWith('GET') : entry.field!.startsWith('Mutation');
  const surprises: string[] = [];
  let prepared: { fixture: unknown } | undefined;

  async function check(label: string, role: Role, caller: Member, expected: Outcome[], anonymous = false) {
    const owner = caller === world.staffParent ? caller : world.owners[role];
    prepared ??= {
      fixture: await (entry.prepareFor?.(owner, role, world) ?? entry.prepare?.(world)),
    };
    const member = entry.freshLogin ? await school.signIn(caller.email) : caller;
    const outcome = await attempt(
      door,
      entry,
      prepared.fixture,
      anonymous ? school.visitor() : member,
      member,
    );
    const wanted = entry.refusedWith ? [entry.refusedWith] : expected;
    if (!wanted.includes(outcome.split(':')[0]!)) {
      surprises.push(`${label}: ${outcome}, not ${wanted.join(' or ')}`);
    }
    if (writes && outcome === 'allowed') prepared = undefined;
  }

  await check(
    'a visitor',
    'ROOT_ADMIN',
    world.owners.ROOT_ADMIN,
    [entry.public ? 'allowed' : 'unauthenticated'],
    true,
  );
  for (const role of ROLES) {
    if (entry.prepareFor) prepared = undefined;
    await check(`${role} as a stranger`, role, world.strangers[role], expectation(entry, role, false));
    await check(`${role} as the owner`, role, world.owners[role], expectation(entry, role, true));
  }
  if (entry.prepareFor) prepared = undefined;
  await check('a parent who is also staff', 'GUARDIAN', world.staffParent, staffParentExpectation(entry));
  expect(surprises).toEqual([]);
}

function expectation(entry: Case, role: Role, isOwner: boolean): Outcome[] {
  if (entry.signedInGet) return entry.signedInGet;
  if (role === 'GUARDIAN' && entry.withoutGuardians) return ['forbidden', 'nothing'];
  if (role === 'GUARDIAN' && !entry.all?.includes(role) && !entry.own?.includes(role)) {
    const asStudent = expectation(entry, 'STUDENT', isOwner);
    const mayBeShownNothing = !asStudent.includes('allowed') && entry.shownNothing?.includes(role);
    return mayBeShownNothing ? ['forbidden', 'nothing'] : asStudent;
  }
  const mayOwn = entry.own?.includes(role);
  if (entry.public || entry.all?.includes(role) || (mayOwn && isOwner)) return ['allowed'];
  return mayOwn || entry.shownNothing?.includes(role) ? ['forbidden', 'nothing'] : ['forbidden'];
}

/** What either role gives, and nothing that comes only of holding both. */
function staffParentExpectation(entry: Case): Outcome[] {
  const outcomes = [...expectation(entry, 'GUARDIAN', true), ...expectation(entry, 'TEACHER', false)];
  return outcomes.includes('allowed') ? ['allowed'] : outcomes;
}

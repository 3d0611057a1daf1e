import type { IntrospectionObjectType } from 'graphql';
import { beforeAll, describe, expect, test } from 'vitest';
import { routes } from '../../../api/app/routes';
import { ROLES, type Role } from '../../../api/platform/access/roles';
import { useSchool, type Member } from '../../support/school';
import { BEFORE_SAMPLE_CLASS } from '../../support/timetable';
import { attempt, type Door, type Outcome } from './attempt';
import type { Case, World } from './case';

const modules = import.meta.glob<{ cases: Case[] }>('./cases/*.ts', { eager: true });
const cases = Object.values(modules).flatMap((module) => module.cases);

const school = useSchool({ now: BEFORE_SAMPLE_CLASS });
const world = { school, owners: {}, strangers: {} } as World;

beforeAll(async () => {
  for (const role of ROLES) {
    world.owners[role] = await school.add(role);
    world.strangers[role] = await school.add(role);
  }
});

test('every REST route is listed', () => {
  const declared = routes.map(({ method, path }) => `${method.toUpperCase()} ${path}`);
  const listed = cases.flatMap((entry) => entry.route ?? []);
  expect(new Set(listed)).toEqual(new Set(declared));
});

test('every GraphQL root field is listed', async () => {
  const { __schema } = await school.root.graphql<{ __schema: Record<string, IntrospectionObjectType> }>(`
    { __schema { queryType { ...Root } mutationType { ...Root } subscriptionType { ...Root } } }
    fragment Root on __Type { name fields(includeDeprecated: true) { name } }
  `);
  const declared = Object.values(__schema).flatMap((root) =>
    root.fields.map((field) => `${root.name}.${field.name}`),
  );
  const listed = cases.flatMap((entry) => entry.field ?? []);
  expect(new Set(listed)).toEqual(new Set(declared));
});

describe.each(Object.entries(modules))('%s', (_file, module) => {
  for (const entry of module.cases) {
    const suffix = `${entry.when ? `, ${entry.when},` : ''} admits only those who may`;
    if (entry.route) test(entry.route + suffix, () => checkEveryCaller('REST', entry));
    if (entry.field) test(entry.field + suffix, () => checkEveryCaller('GraphQL', entry));
  }
});

async function checkEveryCaller(door: Door, entry: Case) {
  const writes = door === 'REST' ? !entry.route!.startsWith('GET') : entry.field!.startsWith('Mutation');
  const surprises: string[] = [];
  let prepared: { fixture: unknown } | undefined;

  async function check(label: string, role: Role, caller: Member, expected: Outcome[], anonymous = false) {
    prepared ??= {
      fixture: await (entry.prepareFor?.(world.owners[role], role, world) ?? entry.prepare?.(world)),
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
  expect(surprises).toEqual([]);
}

function expectation(entry: Case, role: Role, isOwner: boolean): Outcome[] {
  const mayOwn = entry.own?.includes(role);
  if (entry.public || entry.all?.includes(role) || (mayOwn && isOwner)) return ['allowed'];
  return mayOwn || entry.shownNothing?.includes(role) ? ['forbidden', 'nothing'] : ['forbidden'];
}

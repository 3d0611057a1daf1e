import { ok } from '../../../support/client';
import { linkGuardian } from '../../../support/families';
import { ADMINS, EVERYONE, permissionCase, unique, type World } from '../case';

const MANAGERS = [...ADMINS, 'COORDINATOR' as const];
const LISTERS = [...MANAGERS, 'ACCOUNTANT' as const];

const newAddress = () => `matrix.parent${unique()}@example.com`;

async function childAndAdult({ school: { root } }: World) {
  const child = await ok(root.put('/api/users/add', { name: 'Matrix child', roles: ['Student'] }));
  const adult = await ok(
    root.put('/api/users/add', {
      name: 'Matrix adult',
      roles: ['Guest'],
      email: newAddress(),
      invite: false,
    }),
  );
  return { child, adult };
}

async function family(world: World) {
  const { child, adult } = await childAndAdult(world);
  return { child, adult, link: await ok(linkGuardian(world.school.root, child, adult)) };
}

export const cases = [
  permissionCase({
    route: 'GET /api/families/overviews',
    field: 'Query.wardOverviews',
    own: ['GUARDIAN'],
    shownNothing: EVERYONE,
    prepare: ({ owners }) => owners.STUDENT,
    graphql: () => ['{ wardOverviews { student { id } } }'],
    shows: ({ id }) => id,
  }),
  permissionCase({
    route: 'GET /api/families/guardians',
    all: LISTERS,
    own: ['STUDENT'],
    shownNothing: EVERYONE,
    prepare: ({ owners }) => ({ child: owners.STUDENT, adult: owners.GUARDIAN }),
    rest: ({ child }) => ({ path: `/api/families/guardians?ids=${child.id}` }),
    shows: ({ adult }) => adult.id,
  }),
  permissionCase({
    route: 'GET /api/families/wards',
    all: LISTERS,
    shownNothing: EVERYONE,
    prepare: family,
    rest: ({ adult }) => ({ path: `/api/families/wards?ids=${adult.id}` }),
    shows: ({ child }) => child.id,
  }),
  permissionCase({
    route: 'GET /api/families/mail-contacts',
    field: 'Query.mailContacts',
    all: ADMINS,
    graphql: () => ['{ mailContacts { totalCount } }'],
  }),
  permissionCase({
    route: 'PUT /api/users/{id}/guardians',
    field: 'Mutation.guardianLink',
    all: MANAGERS,
    prepare: childAndAdult,
    rest: ({ child, adult }) => ({
      path: `/api/users/${child.id}/guardians`,
      body: { guardianId: adult.id },
    }),
    graphql: ({ child, adult }) => [
      `mutation { guardianLink(studentId: "${child.id}", guardianId: "${adult.id}") { id } }`,
    ],
  }),
  permissionCase({
    route: 'POST /api/users/{id}/guardians',
    field: 'Mutation.guardianAdd',
    all: MANAGERS,
    prepare: childAndAdult,
    rest: ({ child }) => ({
      path: `/api/users/${child.id}/guardians`,
      body: { name: 'Matrix', email: newAddress() },
    }),
    graphql: ({ child }) => [
      `mutation { guardianAdd(studentId: "${child.id}", input: { name: "Matrix", email: "${newAddress()}" }) { id } }`,
    ],
  }),
  permissionCase({
    route: 'DELETE /api/families/guardians/{id}',
    field: 'Mutation.guardianUnlink',
    all: MANAGERS,
    prepare: family,
    rest: ({ link }) => ({ path: `/api/families/guardians/${link.id}` }),
    graphql: ({ link }) => [`mutation { guardianUnlink(id: "${link.id}") { deleted } }`],
  }),
];

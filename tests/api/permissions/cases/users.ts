import type { Role } from '../../../../api/platform/access/roles';
import { ok } from '../../../support/client';
import { PNG, addRecord, newAddress } from '../../../support/people';
import type { HasId, Rest } from '../../../support/replies';
import { ADMINS, EVERYONE, MEMBERS, permissionCase, unique, type Case, type World } from '../case';

const MANAGERS: Role[] = [...ADMINS, 'COORDINATOR'];
const LISTERS: Role[] = [...MANAGERS, 'ACCOUNTANT'];
const STAFF_LISTERS: Role[] = [...MANAGERS, 'ACADEMIC_HEAD', 'SUPER_TEACHER'];

/** Who manages a person of each kind. */
const MANAGED_BY: [Role, Role[]][] = [
  ['STUDENT', MANAGERS],
  ['TEACHER', ADMINS],
  ['ADMIN', ['ROOT_ADMIN']],
];

const someone = (role: Role) => (world: World) =>
  addRecord(world.school, role, { name: `Listed-${unique()}-` });
const at = (route: string, { id }: HasId) => route.split(' ')[1]!.replace('{id}', id);

/** An action that takes nothing but a person's id. */
function actingOn(role: Role, all: Role[], route: string, mutation: string, selection = '{ id }'): Case {
  return permissionCase({
    route,
    field: `Mutation.${mutation}`,
    when: `on a ${role}`,
    all,
    prepare: someone(role),
    rest: (person) => ({ path: at(route, person) }),
    graphql: ({ id }) => [`mutation { ${mutation}(id: "${id}") ${selection} }`],
  });
}

function managing([role, all]: [Role, Role[]]): Case[] {
  const person = () => ({ name: 'Sample', email: newAddress(), roles: [role], invite: false });
  const admins = all.filter((manager) => ADMINS.includes(manager));
  return [
    permissionCase({
      route: 'PUT /api/users/add',
      field: 'Mutation.userCreate',
      when: `for a ${role}`,
      all,
      rest: () => ({ body: person() }),
      graphql: () => [
        'mutation ($input: UserCreateInput!) { userCreate(input: $input) { id } }',
        { input: person() },
      ],
    }),
    permissionCase({
      route: 'POST /api/users/{id}/admit',
      field: 'Mutation.userAdmit',
      when: `as a ${role}`,
      all,
      prepare: someone('GUEST'),
      rest: ({ id }) => ({ path: `/api/users/${id}/admit`, body: { roles: [role] } }),
      graphql: ({ id }) => [`mutation { userAdmit(id: "${id}", roles: [${role}]) { id } }`],
    }),
    { ...editing(), when: `on a ${role}`, all, prepare: someone(role) },
    actingOn(role, all, 'POST /api/users/{id}/invite', 'userInvite'),
    actingOn(role, admins, 'POST /api/users/{id}/invitation-link', 'userInvitationLinkCreate', ''),
    actingOn(role, all, 'POST /api/users/{id}/password-reset', 'userPasswordResetSend'),
    actingOn(role, all, 'POST /api/users/{id}/deactivate', 'userDeactivate'),
    actingOn(role, all, 'POST /api/users/{id}/reactivate', 'userReactivate'),
    actingOn(role, all, 'DELETE /api/users/{id}', 'userDelete'),
  ];
}

function editing(): Case<HasId> {
  return {
    route: 'PUT /api/users/registration/{id}',
    field: 'Mutation.userUpdate',
    rest: ({ id }) => ({ path: `/api/users/registration/${id}`, body: { phone: '1' } }),
    graphql: ({ id }) => [`mutation { userUpdate(id: "${id}", input: { phone: "1" }) { id } }`],
  };
}

function reading(role: Role, all: Role[]): Case[] {
  const about = { when: `for a ${role}`, all, prepare: someone(role), shows: ({ id }: Rest<'User'>) => id };
  return [
    permissionCase({
      ...about,
      route: 'GET /api/users',
      field: 'Query.users',
      shownNothing: ['ACCOUNTANT'],
      rest: ({ name }) => ({ path: `/api/users?search=${name}` }),
      graphql: ({ name }) => [`{ users(search: "${name}") { nodes { id } } }`],
    }),
    permissionCase({
      ...about,
      route: 'GET /api/users/search/{emailOrName}',
      shownNothing: ['ACCOUNTANT'],
      rest: ({ name }) => ({ path: `/api/users/search/${name}` }),
    }),
    permissionCase({
      ...about,
      route: 'GET /api/users/{id}',
      field: 'Query.user',
      shownNothing: ['ACCOUNTANT'],
      rest: ({ id }) => ({ path: `/api/users/${id}` }),
      graphql: ({ id }) => [`{ user(id: "${id}") { id } }`],
    }),
    permissionCase({
      ...about,
      route: 'GET /api/users/{id}/mails',
      field: 'Query.mails',
      all: role === 'STUDENT' ? MANAGERS : ADMINS,
      shows: undefined,
      rest: ({ id }) => ({ path: `/api/users/${id}/mails` }),
      graphql: ({ id }) => [`{ mails(userId: "${id}") { totalCount } }`],
    }),
  ];
}

/** The stranger has the owner's role, and only a Root admin manages their like. */
const ON_ONESELF = {
  when: 'on an account of the same role',
  all: ['ROOT_ADMIN'],
  own: EVERYONE,
  prepareFor: (owner) => owner,
} satisfies Case;

export const cases = [
  ...MANAGED_BY.flatMap(managing),
  ...reading('STUDENT', LISTERS),
  ...reading('TEACHER', MANAGERS),
  actingOn('STUDENT', ['ROOT_ADMIN'], 'POST /api/users/{id}/anonymise', 'userAnonymise'),
  permissionCase({ ...editing(), ...ON_ONESELF }),
  permissionCase({
    ...ON_ONESELF,
    route: 'PUT /api/users/{id}/avatar',
    rest: ({ id }) => ({ path: `/api/users/${id}/avatar`, body: PNG }),
  }),
  permissionCase({
    ...ON_ONESELF,
    route: 'DELETE /api/users/{id}/avatar',
    field: 'Mutation.userAvatarRemove',
    rest: ({ id }) => ({ path: `/api/users/${id}/avatar` }),
    graphql: ({ id }) => [`mutation { userAvatarRemove(id: "${id}") { id } }`],
  }),
  permissionCase({
    route: 'GET /api/users/avatars/{id}',
    all: MEMBERS,
    own: ['GUEST'],
    prepareFor: (owner) => ok(owner.put(`/api/users/${owner.id}/avatar`, PNG)),
    rest: ({ avatar }) => ({ path: avatar }),
  }),
  permissionCase({
    route: 'GET /api/users/assignable-roles',
    field: 'Query.assignableRoles',
    all: EVERYONE,
    graphql: () => ['{ assignableRoles }'],
  }),
  permissionCase({
    route: 'GET /api/employees/teaching/appointed',
    field: 'Query.teachers',
    all: STAFF_LISTERS,
    graphql: () => ['{ teachers { id } }'],
  }),
  permissionCase({
    route: 'GET /api/employees/coordinators/appointed',
    field: 'Query.coordinators',
    all: STAFF_LISTERS,
    graphql: () => ['{ coordinators { id } }'],
  }),
];

import { ok } from '../../../support/client';
import type { Member } from '../../../support/school';
import { ADMINS, permissionCase, STAFF, type World } from '../case';

const NON_ADMIN_STAFF = STAFF.filter((role) => !ADMINS.includes(role));

/** Students and guests cannot have one, so they try a teacher's. */
function tokenOf(owner: Member, role: (typeof STAFF)[number], { owners }: World) {
  return ok((STAFF.includes(role) ? owner : owners.TEACHER).post('/api/tokens', { name: 'Sample' }));
}

export const cases = [
  permissionCase({
    route: 'POST /api/tokens',
    field: 'Mutation.apiTokenCreate',
    all: STAFF,
    rest: () => ({ body: { name: 'Sample' } }),
    graphql: () => ['mutation { apiTokenCreate(name: "Sample") { id } }'],
  }),
  permissionCase({
    route: 'GET /api/tokens',
    field: 'Query.apiTokens',
    own: STAFF,
    prepareFor: tokenOf,
    graphql: () => ['{ apiTokens { nodes { id } } }'],
    shows: (token) => token.id,
  }),
  permissionCase({
    route: 'GET /api/tokens',
    field: 'Query.apiTokens',
    when: "asking for everyone's",
    all: ADMINS,
    prepareFor: tokenOf,
    rest: () => ({ path: '/api/tokens?everyone=true' }),
    graphql: () => ['{ apiTokens(everyone: true) { nodes { id } } }'],
    shows: (token) => token.id,
  }),
  permissionCase({
    route: 'DELETE /api/tokens/{id}',
    field: 'Mutation.apiTokenRevoke',
    all: ADMINS,
    own: NON_ADMIN_STAFF,
    prepareFor: tokenOf,
    rest: ({ id }) => ({ path: `/api/tokens/${id}` }),
    graphql: ({ id }) => ['mutation ($id: ID!) { apiTokenRevoke(id: $id) }', { id }],
  }),
];

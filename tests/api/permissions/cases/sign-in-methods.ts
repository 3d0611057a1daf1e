import { ok } from '../../../support/client';
import { PASSWORD } from '../../../support/school';
import { turnOnSecondStep } from '../../../support/second-step';
import { ADMINS, EVERYONE, permissionCase, type World } from '../case';

const proof = { currentPassword: PASSWORD };
const PROOF = `proof: { currentPassword: "${PASSWORD}" }`;

async function studentWithSecondStep({ school }: World) {
  const student = await school.add('STUDENT');
  await turnOnSecondStep(school, student);
  return student;
}

/** This school has no provider to link with. */
async function linkedStudent({ school }: World) {
  const { id } = await ok(school.root.put('/api/users/add', { name: 'Sample', roles: ['Student'] }));
  await school.db
    .insertInto('signOnLinks')
    .values({ userId: id, issuer: 'https://id.example.org/', subject: id, emailVerified: false })
    .execute();
  return { id };
}

export const cases = [
  permissionCase({ route: 'GET /api/authentication/has-cookies', public: true }),
  permissionCase({
    route: 'GET /api/users/{id}/sign-in-methods',
    field: 'Query.signInMethods',
    all: [...ADMINS, 'COORDINATOR'],
    prepare: linkedStudent,
    rest: ({ id }) => ({ path: `/api/users/${id}/sign-in-methods` }),
    graphql: ({ id }) => [`{ signInMethods(id: "${id}") { secondStep } }`],
  }),
  permissionCase({
    route: 'POST /api/authentication/second-step/start',
    field: 'Mutation.secondStepStart',
    all: EVERYONE,
    rest: () => ({ body: proof }),
    graphql: () => [`mutation { secondStepStart(${PROOF}) { uri } }`],
  }),
  permissionCase({
    route: 'POST /api/authentication/second-step/confirm',
    field: 'Mutation.secondStepConfirm',
    when: 'with a wrong code',
    signedInGet: ['BAD_USER_INPUT', 'CONFLICT'],
    rest: () => ({ body: { code: 'wrong' } }),
    graphql: () => ['mutation { secondStepConfirm(code: "wrong") }'],
  }),
  ...Object.entries({ 'recovery-codes': 'recoveryCodesRenew', 'turn-off': 'secondStepTurnOff' }).map(
    ([action, field]) =>
      permissionCase({
        route: `POST /api/authentication/second-step/${action}`,
        field: `Mutation.${field}`,
        when: 'without the password',
        signedInGet: ['BAD_USER_INPUT'],
        rest: () => ({ body: {} }),
        graphql: () => [`mutation { ${field}(proof: {}) }`],
      }),
  ),
  permissionCase({
    route: 'DELETE /api/users/{id}/second-step',
    field: 'Mutation.userSecondStepRemove',
    all: ADMINS,
    prepare: studentWithSecondStep,
    rest: ({ id }) => ({ path: `/api/users/${id}/second-step` }),
    graphql: ({ id }) => [`mutation { userSecondStepRemove(id: "${id}") }`],
  }),
  permissionCase({
    route: 'DELETE /api/users/{id}/sign-on',
    field: 'Mutation.userSignOnUnlink',
    all: ADMINS,
    prepare: linkedStudent,
    rest: ({ id }) => ({ path: `/api/users/${id}/sign-on` }),
    graphql: ({ id }) => [`mutation { userSignOnUnlink(id: "${id}") }`],
  }),
  permissionCase({
    route: 'POST /api/authentication/sign-on/start',
    when: 'without a provider',
    refusedWith: 'CONFLICT',
  }),
  permissionCase({
    route: 'POST /api/authentication/sign-on/finish',
    when: 'without a start',
    refusedWith: 'BAD_USER_INPUT',
    rest: () => ({ body: { answer: '' } }),
  }),
  permissionCase({
    route: 'POST /api/authentication/sign-on/link/start',
    when: 'without a provider',
    signedInGet: ['CONFLICT'],
    rest: () => ({ body: proof }),
  }),
  permissionCase({
    route: 'POST /api/authentication/sign-on/link/finish',
    when: 'without a start',
    signedInGet: ['BAD_USER_INPUT'],
    rest: () => ({ body: { answer: '' } }),
  }),
];

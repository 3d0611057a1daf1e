import { newAddress } from '../../../support/people';
import { PASSWORD } from '../../../support/school';
import { EVERYONE, permissionCase } from '../case';

export const cases = [
  permissionCase({
    route: 'POST /api/users/registration',
    public: true,
    freshLogin: true,
    rest: () => ({ body: { name: 'Sample guest', email: newAddress(), password: PASSWORD } }),
  }),
  permissionCase({
    route: 'POST /api/authentication/password-recovery',
    public: true,
    rest: () => ({ body: { email: newAddress() } }),
  }),
  ...['reset-password', 'accept-invitation', 'confirm-email'].map((action) =>
    permissionCase({
      route: `POST /api/authentication/${action}`,
      when: 'without a link',
      refusedWith: 'BAD_USER_INPUT',
      rest: () => ({ body: { token: 'unknown', password: PASSWORD } }),
    }),
  ),
  permissionCase({
    route: 'POST /api/authentication/change-password',
    field: 'Mutation.passwordChange',
    all: EVERYONE,
    rest: () => ({ body: { currentPassword: PASSWORD, newPassword: PASSWORD } }),
    graphql: () => [
      `mutation { passwordChange(currentPassword: "${PASSWORD}", newPassword: "${PASSWORD}") }`,
    ],
  }),
  permissionCase({
    route: 'POST /api/authentication/change-email',
    field: 'Mutation.emailConfirmationSend',
    all: EVERYONE,
    rest: (_fixture, { email }) => ({ body: { currentPassword: PASSWORD, email } }),
    graphql: (_fixture, { email }) => [
      `mutation { emailConfirmationSend(email: "${email}", currentPassword: "${PASSWORD}") }`,
    ],
  }),
];

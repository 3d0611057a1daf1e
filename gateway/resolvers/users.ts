import type { Resolvers, Role } from '../schema.generated';
import { idToFind } from './ids';

const toRole = (value: string): Role => value.toUpperCase() as Role;

export const userResolvers: Resolvers = {
  Query: {
    users: (_root, query, { rest }) => rest.get('/api/users', { query }),
    user: (_root, { id }, { rest }) => rest.find('/api/users/{id}', { path: { id: idToFind(id) } }),
    teachers: (_root, _args, { rest }) => rest.get('/api/employees/teaching/appointed'),
    coordinators: (_root, _args, { rest }) => rest.get('/api/employees/coordinators/appointed'),
    assignableRoles: (_root, _args, { rest }) => rest.get('/api/users/assignable-roles'),
    mails: (_root, { userId, ...query }, { rest }) =>
      rest.get('/api/users/{id}/mails', { path: { id: userId }, query }),
  },
  Mutation: {
    userCreate: (_root, { input }, { rest }) => rest.put('/api/users/add', { body: input }),
    userUpdate: (_root, { id, input }, { rest }) =>
      rest.put('/api/users/registration/{id}', { path: { id }, body: input }),
    userAdmit: (_root, { id, ...body }, { rest }) =>
      rest.post('/api/users/{id}/admit', { path: { id }, body }),
    userInvite: (_root, path, { rest }) => rest.post('/api/users/{id}/invite', { path }),
    userInvitationLinkCreate: async (_root, path, { rest }) =>
      (await rest.post('/api/users/{id}/invitation-link', { path })).link,
    userPasswordResetSend: (_root, path, { rest }) => rest.post('/api/users/{id}/password-reset', { path }),
    userDeactivate: (_root, { id, ...query }, { rest }) =>
      rest.post('/api/users/{id}/deactivate', { path: { id }, query }),
    userReactivate: (_root, path, { rest }) => rest.post('/api/users/{id}/reactivate', { path }),
    userDelete: (_root, path, { rest }) => rest.delete('/api/users/{id}', { path }),
    userAnonymise: (_root, path, { rest }) => rest.post('/api/users/{id}/anonymise', { path }),
    userAvatarRemove: (_root, path, { rest }) => rest.delete('/api/users/{id}/avatar', { path }),
    passwordChange: async (_root, body, { rest }) =>
      (await rest.post('/api/authentication/change-password', { body })).message,
    emailConfirmationSend: async (_root, body, { rest }) =>
      (await rest.post('/api/authentication/change-email', { body })).message,
  },
  User: {
    roles: (user) => user.roles.map((role) => toRole(role.value)),
    role: (user) => toRole(user.role),
  },
};

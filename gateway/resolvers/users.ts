import type { Resolvers, Role } from '../schema.generated';

export const userResolvers: Resolvers = {
  Mutation: {
    userCreate: (_root, { input }, { rest }) => rest.put('/api/users/add', { body: input }),
  },
  User: {
    roles: (user) => user.roles.map((role) => role.value.toUpperCase() as Role),
  },
};

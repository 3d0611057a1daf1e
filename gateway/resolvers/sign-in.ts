import type { Resolvers } from '../schema.generated';

export const signInResolvers: Resolvers = {
  Query: {
    signInMethods: (_root, { id }, { rest }) => rest.get('/api/users/{id}/sign-in-methods', { path: { id } }),
  },
  Mutation: {
    secondStepStart: (_root, { proof }, { rest }) =>
      rest.post('/api/authentication/second-step/start', { body: proof }),
    secondStepConfirm: async (_root, args, { rest }) =>
      (await rest.post('/api/authentication/second-step/confirm', { body: args })).recoveryCodes,
    recoveryCodesRenew: async (_root, { proof }, { rest }) =>
      (await rest.post('/api/authentication/second-step/recovery-codes', { body: proof })).recoveryCodes,
    secondStepTurnOff: async (_root, { proof }, { rest }) =>
      (await rest.post('/api/authentication/second-step/turn-off', { body: proof })).message,
    userSecondStepRemove: async (_root, { id }, { rest }) =>
      (await rest.delete('/api/users/{id}/second-step', { path: { id } })).message,
    userSignOnUnlink: async (_root, { id }, { rest }) =>
      (await rest.delete('/api/users/{id}/sign-on', { path: { id } })).message,
  },
};

import { z } from 'zod';
import { deletionShape } from '../../platform/actions/deletion';
import { route } from '../../platform/http/route';
import { byIdShape } from '../../platform/shapes';
import { userShape } from '../accounts';
import { hashPassword } from '../auth';
import { admitGuest, createUser } from './actions';
import { anonymiseUser, deactivateUser, deleteUser, reactivateUser } from './leaving';
import { copyInvitationLink, sendInvitation, sendPasswordReset } from './links';
import { admissionShape, deactivationShape, newUserShape } from './shapes';

/** Bringing people into the school, and seeing them out. */
export const userManagementRoutes = [
  route({
    method: 'put',
    path: '/api/users/add',
    summary: 'Add a person',
    permission: 'USERS_MANAGE',
    body: newUserShape,
    output: userShape,
    handle: async ({ actor, body: { password, ...person }, write }) => {
      const passwordHash = password ? await hashPassword(password) : null;
      return write((tx) => createUser(tx, actor, { ...person, passwordHash }));
    },
  }),
  route({
    method: 'post',
    path: '/api/users/{id}/admit',
    summary: 'Admit a guest',
    permission: 'USERS_MANAGE',
    params: byIdShape,
    body: admissionShape,
    output: userShape,
    handle: ({ actor, params, body, write }) => write((tx) => admitGuest(tx, actor, params.id, body)),
  }),
  route({
    method: 'post',
    path: '/api/users/{id}/invite',
    summary: 'Send an invitation',
    permission: 'USERS_MANAGE',
    params: byIdShape,
    output: userShape,
    handle: ({ actor, params, write }) => write((tx) => sendInvitation(tx, actor, params.id)),
  }),
  route({
    method: 'post',
    path: '/api/users/{id}/invitation-link',
    summary: 'Copy an invitation link',
    permission: 'USERS_MANAGE',
    params: byIdShape,
    output: z.object({ link: z.string() }),
    handle: ({ actor, params, write }) => write((tx) => copyInvitationLink(tx, actor, params.id)),
  }),
  route({
    method: 'post',
    path: '/api/users/{id}/password-reset',
    summary: 'Send a password reset link',
    permission: 'USERS_MANAGE',
    params: byIdShape,
    output: userShape,
    handle: ({ actor, params, write }) => write((tx) => sendPasswordReset(tx, actor, params.id)),
  }),
  route({
    method: 'post',
    path: '/api/users/{id}/deactivate',
    summary: 'Deactivate a person',
    permission: 'USERS_MANAGE',
    params: byIdShape,
    query: deactivationShape,
    output: userShape,
    handle: ({ actor, params, query, write }) =>
      write((tx) => deactivateUser(tx, actor, params.id, query.lastDay)),
  }),
  route({
    method: 'post',
    path: '/api/users/{id}/reactivate',
    summary: 'Reactivate a person',
    permission: 'USERS_MANAGE',
    params: byIdShape,
    output: userShape,
    handle: ({ actor, params, write }) => write((tx) => reactivateUser(tx, actor, params.id)),
  }),
  route({
    method: 'post',
    path: '/api/users/{id}/anonymise',
    summary: 'Anonymise a person',
    permission: 'USERS_ANONYMISE',
    params: byIdShape,
    output: userShape,
    handle: ({ actor, params, write }) => write((tx) => anonymiseUser(tx, actor, params.id)),
  }),
  route({
    method: 'delete',
    path: '/api/users/{id}',
    summary: 'Delete a person',
    permission: 'USERS_MANAGE',
    params: byIdShape,
    output: deletionShape,
    handle: ({ actor, params, write }) => write((tx) => deleteUser(tx, actor, params.id)),
  }),
];

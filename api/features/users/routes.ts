import { z } from 'zod';
import { ROLES, TEACHING_ROLES } from '../../platform/access/roles';
import { pageQueryShape, pageShape } from '../../platform/db/paging';
import { storeUpload } from '../../platform/files/uploads';
import { route } from '../../platform/http/route';
import { byIdShape, searchShape } from '../../platform/shapes';
import {
  personShape,
  mayAssign,
  listAppointed,
  listUsers,
  readUser,
  readAvatar,
  removeAvatar,
  setAvatar,
  userQueryShape,
  userShape,
} from '../accounts';
import { updateUser } from './actions';
import { listMails, mailShape } from './mails';
import { userChangeShape } from './shapes';

const MAX_AVATAR_MEGABYTES = 2;

/** Reading people, and the changes that one may also make to one's own profile. */
export const userRoutes = [
  route({
    method: 'get',
    path: '/api/users',
    summary: 'List people',
    permission: 'USERS_LIST',
    query: userQueryShape,
    output: pageShape(userShape),
    handle: ({ db, actor, query }) => listUsers(db, actor, query),
  }),
  route({
    method: 'get',
    path: '/api/users/search/{emailOrName}',
    summary: 'Search people',
    permission: 'USERS_LIST',
    params: z.object({ emailOrName: searchShape }),
    query: userQueryShape.omit({ search: true }),
    output: pageShape(userShape),
    handle: ({ db, actor, params, query }) => listUsers(db, actor, { ...query, search: params.emailOrName }),
  }),
  route({
    method: 'get',
    path: '/api/users/assignable-roles',
    summary: 'List the roles that one may give',
    permission: 'signedIn',
    output: z.array(z.enum(ROLES)),
    handle: ({ actor }) => ROLES.filter((role) => role !== 'GUARDIAN' && mayAssign(actor, role)),
  }),
  route({
    method: 'get',
    path: '/api/users/avatars/{id}',
    summary: 'Read a picture',
    permission: 'signedIn',
    params: byIdShape,
    output: 'file',
    handle: ({ db, response, actor, params }) => readAvatar(db, response, actor, params.id),
  }),
  route({
    method: 'get',
    path: '/api/users/{id}',
    summary: 'Read a person',
    permission: 'signedIn',
    params: byIdShape,
    output: userShape,
    handle: ({ db, actor, params }) => readUser(db, actor, params.id),
  }),
  route({
    method: 'get',
    path: '/api/users/{id}/mails',
    summary: 'List the mail sent to a person',
    permission: 'USERS_MANAGE',
    params: byIdShape,
    query: pageQueryShape,
    output: pageShape(mailShape),
    handle: ({ db, actor, params, query }) => listMails(db, actor, params.id, query),
  }),
  route({
    method: 'put',
    path: '/api/users/registration/{id}',
    summary: "Change a person's details or roles",
    permission: 'signedIn',
    params: byIdShape,
    body: userChangeShape,
    output: userShape,
    handle: ({ actor, params, body, write }) => write((tx) => updateUser(tx, actor, params.id, body)),
  }),
  route({
    method: 'put',
    path: '/api/users/{id}/avatar',
    summary: "Set a person's picture",
    permission: 'signedIn',
    params: byIdShape,
    upload: { maxMegabytes: MAX_AVATAR_MEGABYTES, spooled: true },
    output: userShape,
    handle: (call) =>
      storeUpload(call, (tx, file) => setAvatar(tx, call.actor, call.params.id, file), MAX_AVATAR_MEGABYTES),
  }),
  route({
    method: 'delete',
    path: '/api/users/{id}/avatar',
    summary: "Remove a person's picture",
    permission: 'signedIn',
    params: byIdShape,
    output: userShape,
    handle: ({ actor, params, write }) => write((tx) => removeAvatar(tx, actor, params.id)),
  }),
  route({
    method: 'get',
    path: '/api/employees/teaching/appointed',
    summary: 'List the appointed teachers',
    permission: 'STAFF_LIST',
    output: z.array(personShape),
    handle: ({ db }) => listAppointed(db, TEACHING_ROLES),
  }),
  route({
    method: 'get',
    path: '/api/employees/coordinators/appointed',
    summary: 'List the appointed coordinators',
    permission: 'STAFF_LIST',
    output: z.array(personShape),
    handle: ({ db }) => listAppointed(db, ['COORDINATOR']),
  }),
];

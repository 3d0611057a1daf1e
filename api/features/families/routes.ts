import { z } from 'zod';
import { deletionShape } from '../../platform/actions/deletion';
import { pageQueryShape, pageShape } from '../../platform/db/paging';
import { route } from '../../platform/http/route';
import { byIdsShape, byIdShape } from '../../platform/shapes';
import { linkGuardian, addGuardian, unlinkGuardian } from './actions';
import { readGuardianships, readWards, listMailContacts } from './queries';
import {
  guardianshipShape,
  wardsShape,
  mailContactShape,
  guardianLinkShape,
  newGuardianShape,
} from './shapes';

export const familyRoutes = [
  route({
    method: 'get',
    path: '/api/families/guardians',
    summary: 'List the guardians of students',
    permission: 'signedIn',
    query: byIdsShape,
    output: z.array(guardianshipShape),
    handle: ({ db, actor, query }) => readGuardianships(db, actor, query.ids),
  }),
  route({
    method: 'get',
    path: '/api/families/wards',
    summary: 'List the wards of guardians',
    permission: 'signedIn',
    query: byIdsShape,
    output: z.array(wardsShape),
    handle: ({ db, actor, query }) => readWards(db, actor, query.ids),
  }),
  route({
    method: 'get',
    path: '/api/families/mail-contacts',
    summary: "List the guardians' addresses that are not linked to an account",
    permission: 'SCHOOL_ADMINISTER',
    query: pageQueryShape,
    output: pageShape(mailContactShape),
    handle: ({ db, query }) => listMailContacts(db, query),
  }),
  route({
    method: 'put',
    path: '/api/users/{id}/guardians',
    summary: 'Link a guardian to a student',
    permission: 'USERS_MANAGE',
    params: byIdShape,
    body: guardianLinkShape,
    output: guardianshipShape,
    handle: ({ actor, params, body, write }) => write((tx) => linkGuardian(tx, actor, params.id, body)),
  }),
  route({
    method: 'post',
    path: '/api/users/{id}/guardians',
    summary: 'Add a guardian to a student',
    permission: 'USERS_MANAGE',
    params: byIdShape,
    body: newGuardianShape,
    output: guardianshipShape,
    handle: ({ actor, params, body, write }) => write((tx) => addGuardian(tx, actor, params.id, body)),
  }),
  route({
    method: 'delete',
    path: '/api/families/guardians/{id}',
    summary: 'Unlink a guardian from a student',
    permission: 'USERS_MANAGE',
    params: byIdShape,
    output: deletionShape,
    handle: ({ actor, params, write }) => write((tx) => unlinkGuardian(tx, actor, params.id)),
  }),
];

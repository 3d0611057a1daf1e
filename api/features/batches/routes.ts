import { z } from 'zod';
import { deletionShape } from '../../platform/actions/deletion';
import { pageShape } from '../../platform/db/paging';
import { route } from '../../platform/http/route';
import { byIdShape, byIdsShape } from '../../platform/shapes';
import { createBatch, deleteBatch, updateBatch } from './actions';
import { deleteEnrolment, enrolInBatch, updateEnrolment } from './enrolments';
import { listBatches, readBatch, readEnrolments } from './queries';
import {
  batchEditShape,
  batchListShape,
  batchShape,
  enrolmentEditShape,
  enrolmentShape,
  newBatchShape,
  newEnrolmentsShape,
} from './shapes';

export const batchRoutes = [
  route({
    method: 'get',
    path: '/api/batches',
    summary: 'List batches',
    permission: 'TIMETABLE_SEE',
    query: batchListShape,
    output: pageShape(batchShape),
    handle: ({ db, actor, now, query }) => listBatches(db, { actor, now }, query),
  }),
  route({
    method: 'get',
    path: '/api/batches/get',
    summary: 'Read a batch',
    permission: 'TIMETABLE_SEE',
    query: byIdShape,
    output: batchShape,
    handle: ({ db, actor, now, query }) => readBatch(db, { actor, now }, query.id),
  }),
  route({
    method: 'get',
    path: '/api/batches/enrolments',
    summary: 'List the enrolments of batches',
    permission: 'TIMETABLE_SEE',
    query: byIdsShape,
    output: z.array(enrolmentShape),
    handle: ({ db, actor, now, query }) => readEnrolments(db, { actor, now }, query.ids),
  }),
  route({
    method: 'post',
    path: '/api/batches/add',
    summary: 'Add a batch',
    permission: 'TIMETABLE_MANAGE',
    body: newBatchShape,
    output: batchShape,
    handle: ({ actor, body, write }) => write((tx) => createBatch(tx, actor, body)),
  }),
  route({
    method: 'put',
    path: '/api/batches/update',
    summary: 'Change a batch',
    permission: 'TIMETABLE_MANAGE',
    body: batchEditShape,
    output: batchShape,
    handle: ({ actor, body, write }) => write((tx) => updateBatch(tx, actor, body)),
  }),
  route({
    method: 'delete',
    path: '/api/batches/delete',
    summary: 'Delete a batch',
    permission: 'TIMETABLE_MANAGE',
    query: byIdShape,
    output: deletionShape,
    handle: ({ actor, query, write }) => write((tx) => deleteBatch(tx, actor, query.id)),
  }),
  route({
    method: 'post',
    path: '/api/batches/{id}/enrolments',
    summary: 'Enrol students in a batch',
    permission: 'TIMETABLE_MANAGE',
    params: byIdShape,
    body: newEnrolmentsShape,
    output: batchShape,
    handle: ({ actor, params, body, write }) => write((tx) => enrolInBatch(tx, actor, params.id, body)),
  }),
  route({
    method: 'put',
    path: '/api/enrolments/{id}',
    summary: "Change an enrolment's dates",
    permission: 'TIMETABLE_MANAGE',
    params: byIdShape,
    body: enrolmentEditShape,
    output: enrolmentShape,
    handle: ({ actor, params, body, write }) => write((tx) => updateEnrolment(tx, actor, params.id, body)),
  }),
  route({
    method: 'delete',
    path: '/api/enrolments/{id}',
    summary: 'Delete an enrolment',
    permission: 'TIMETABLE_MANAGE',
    params: byIdShape,
    output: batchShape,
    handle: ({ actor, params, write }) => write((tx) => deleteEnrolment(tx, actor, params.id)),
  }),
];

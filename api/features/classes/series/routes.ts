import { z } from 'zod';
import { deletionShape } from '../../../platform/actions/deletion';
import { pageQueryShape } from '../../../platform/db/paging';
import { route } from '../../../platform/http/route';
import { byIdShape, byIdsShape, searchShape } from '../../../platform/shapes';
import { readMeetingsOfClasses } from '../calendar/queries';
import { classEditShape, classShape, newClassShape } from '../shapes/class';
import { meetingShape } from '../shapes/meeting';
import { createClass, updateClass } from './actions';
import { readClass, readClasses, readClassesOfBatches, searchClasses } from './queries';
import { deleteClass } from './removal';

export const classRoutes = [
  route({
    method: 'get',
    path: '/api/classes',
    summary: 'Read classes by their ids',
    permission: 'TIMETABLE_SEE',
    query: byIdsShape,
    output: z.array(classShape),
    handle: ({ db, actor, now, query }) => readClasses(db, { actor, now }, query.ids),
  }),
  route({
    method: 'get',
    path: '/api/classes/get',
    summary: 'Read a class',
    permission: 'TIMETABLE_SEE',
    query: byIdShape,
    output: classShape,
    handle: ({ db, actor, now, query }) => readClass(db, { actor, now }, query.id),
  }),
  route({
    method: 'get',
    path: '/api/classes/search',
    summary: 'Search classes',
    permission: 'TIMETABLE_SEE',
    query: pageQueryShape.pick({ first: true }).extend({ search: searchShape }),
    output: z.array(classShape),
    handle: ({ db, actor, now, query }) => searchClasses(db, { actor, now }, query),
  }),
  route({
    method: 'get',
    path: '/api/batches/classes',
    summary: 'List the classes of batches',
    permission: 'TIMETABLE_SEE',
    query: byIdsShape,
    output: z.array(classShape),
    handle: ({ db, actor, now, query }) => readClassesOfBatches(db, { actor, now }, query.ids),
  }),
  route({
    method: 'get',
    path: '/api/classes/meetings',
    summary: 'List the meetings of classes',
    permission: 'TIMETABLE_SEE',
    query: byIdsShape,
    output: z.array(meetingShape),
    handle: ({ db, actor, now, query }) => readMeetingsOfClasses(db, { actor, now }, query.ids),
  }),
  route({
    method: 'post',
    path: '/api/classes/add',
    summary: 'Add a class',
    permission: 'TIMETABLE_MANAGE',
    body: newClassShape,
    output: classShape,
    handle: ({ actor, body, write }) => write((tx) => createClass(tx, actor, body)),
  }),
  route({
    method: 'put',
    path: '/api/classes/update',
    summary: 'Change a class',
    permission: 'TIMETABLE_MANAGE',
    body: classEditShape,
    output: classShape,
    handle: ({ actor, body, write }) => write((tx) => updateClass(tx, actor, body)),
  }),
  route({
    method: 'delete',
    path: '/api/classes/delete',
    summary: 'Delete a class',
    permission: 'TIMETABLE_MANAGE',
    query: byIdShape,
    output: deletionShape,
    handle: ({ actor, query, write }) => write((tx) => deleteClass(tx, actor, query.id)),
  }),
];

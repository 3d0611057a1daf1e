import { z } from 'zod';
import { route } from '../../../platform/http/route';
import { byIdShape } from '../../../platform/shapes';
import { setHours, setTeacherSubjects } from './actions';
import { listStatedHours, readAvailability } from './queries';
import {
  availabilityShape,
  hoursInputShape,
  hoursQueryShape,
  subjectsInputShape,
  statedHoursShape,
} from './shapes';

export const hoursRoutes = [
  route({
    method: 'get',
    path: '/api/availability/hours',
    summary: "List teachers' stated hours between two times",
    permission: 'AVAILABILITY_SEE',
    query: hoursQueryShape,
    output: z.array(statedHoursShape),
    handle: ({ db, actor, query }) => listStatedHours(db, actor, query),
  }),
  route({
    method: 'get',
    path: '/api/availability/teachers/{id}',
    summary: "Read a teacher's weekly hours and subjects",
    permission: 'AVAILABILITY_SEE',
    params: byIdShape,
    output: availabilityShape,
    handle: ({ db, actor, params }) => readAvailability(db, actor, params.id),
  }),
  route({
    method: 'put',
    path: '/api/availability/teachers/{id}/hours',
    summary: "Set a teacher's weekly hours",
    permission: 'AVAILABILITY_MANAGE',
    params: byIdShape,
    body: hoursInputShape,
    output: availabilityShape,
    handle: ({ actor, params, body, write }) => write((tx) => setHours(tx, actor, params.id, body.slots)),
  }),
  route({
    method: 'put',
    path: '/api/availability/teachers/{id}/subjects',
    summary: 'Set the subjects that a teacher teaches',
    permission: 'AVAILABILITY_MANAGE',
    params: byIdShape,
    body: subjectsInputShape,
    output: availabilityShape,
    handle: ({ actor, params, body, write }) =>
      write((tx) => setTeacherSubjects(tx, actor, params.id, body.subjectIds)),
  }),
];

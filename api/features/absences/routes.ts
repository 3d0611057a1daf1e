import { z } from 'zod';
import { deletionShape } from '../../platform/actions/deletion';
import { pageShape } from '../../platform/db/paging';
import { route } from '../../platform/http/route';
import { byIdShape, byIdsShape } from '../../platform/shapes';
import { reportAbsence, withdrawAbsence } from './actions';
import { reportPeriod, withdrawPeriod } from './periods';
import { listAbsences, listPeriods, readAbsencesOfMeetings } from './queries';
import {
  absencePeriodShape,
  absenceQueryShape,
  absenceShape,
  newAbsenceShape,
  newPeriodShape,
  studentQueryShape,
} from './shapes';

export const absenceRoutes = [
  route({
    method: 'get',
    path: '/api/absences',
    summary: 'List absences',
    permission: 'ABSENCE_READ',
    query: absenceQueryShape,
    output: pageShape(absenceShape),
    handle: ({ db, actor, now, query }) => listAbsences(db, { actor, now }, query),
  }),
  route({
    method: 'get',
    path: '/api/absences/of-meetings',
    summary: 'List the absences from meetings',
    permission: 'signedIn',
    query: byIdsShape,
    output: z.array(absenceShape),
    handle: ({ db, actor, now, query }) => readAbsencesOfMeetings(db, { actor, now }, query.ids),
  }),
  route({
    method: 'post',
    path: '/api/absences',
    summary: 'Report an absence from a meeting',
    permission: 'ABSENCE_REPORT',
    body: newAbsenceShape,
    output: absenceShape,
    handle: ({ actor, body, write }) => write((tx) => reportAbsence(tx, actor, body)),
  }),
  route({
    method: 'delete',
    path: '/api/absences/{id}',
    summary: 'Withdraw an absence from a meeting',
    permission: 'ABSENCE_REPORT',
    params: byIdShape,
    output: deletionShape,
    handle: ({ actor, params, write }) => write((tx) => withdrawAbsence(tx, actor, params.id)),
  }),
  route({
    method: 'get',
    path: '/api/absences/periods',
    summary: 'List the ranges of days on which students will be absent',
    permission: 'ABSENCE_REPORT',
    query: studentQueryShape,
    output: z.array(absencePeriodShape),
    handle: ({ db, actor, now, query }) => listPeriods(db, { actor, now }, query.studentId),
  }),
  route({
    method: 'post',
    path: '/api/absences/periods',
    summary: 'Report an absence for a range of days',
    permission: 'ABSENCE_REPORT',
    body: newPeriodShape,
    output: absencePeriodShape,
    handle: ({ actor, body, write }) => write((tx) => reportPeriod(tx, actor, body)),
  }),
  route({
    method: 'delete',
    path: '/api/absences/periods/{id}',
    summary: 'Withdraw an absence for a range of days',
    permission: 'ABSENCE_REPORT',
    params: byIdShape,
    output: deletionShape,
    handle: ({ actor, params, write }) => write((tx) => withdrawPeriod(tx, actor, params.id)),
  }),
];

import { z } from 'zod';
import type { Permission } from '../../platform/access/permissions';
import { pageQueryShape, pageShape } from '../../platform/db/paging';
import { route, type Route } from '../../platform/http/route';
import { commaListShape, idShape, MAX_PAGE_SIZE } from '../../platform/shapes';
import { readBriefings } from './briefing';
import { countSummaries } from './counts';
import { countShape, orderShape, summaryFilterShape, summaryKeysShape, type SummaryFilter } from './inputs';
import { listActivity, listMissingByTeacher } from './overview';
import { listSummaries, readRecentSummaries, readSummaries } from './queries';
import { activityShape, briefingShape, countsShape, missingShape, summaryShape } from './shapes';

const listQueryShape = z.object({ ...summaryFilterShape.shape, ...pageQueryShape.shape, order: orderShape });

/** Each role has a path of its own to the same list. Only the default scope differs. */
function listRoute(
  path: string,
  summary: string,
  permission: Permission,
  scope?: SummaryFilter['scope'],
): Route {
  return route({
    method: 'get',
    path,
    summary,
    permission,
    query: listQueryShape,
    output: pageShape(summaryShape),
    handle: (call) => listSummaries(call, { scope, ...call.query }),
  });
}

export const summaryReadRoutes = [
  listRoute('/api/classes/summaries', 'List the summaries that one may read', 'SUMMARY_READ'),
  listRoute(
    '/api/classes/teacher/summary',
    'List the summaries of the meetings that one taught',
    'SUMMARY_WRITE',
    'TAUGHT',
  ),
  listRoute('/api/classes/coordinator/summary', 'List summaries as a reviewer', 'SUMMARY_REVIEW', 'OVERSEEN'),
  listRoute('/api/classes/admin/summary', 'List summaries as an approver', 'SUMMARY_APPROVE', 'OVERSEEN'),
  route({
    method: 'get',
    path: '/api/classes/summaries/get',
    summary: "Read summaries by their ids, or by their meetings'",
    permission: 'SUMMARY_READ',
    query: summaryKeysShape,
    output: z.array(summaryShape),
    handle: (call) => readSummaries(call, call.query),
  }),
  route({
    method: 'get',
    path: '/api/classes/summaries/counts',
    summary: 'Count summaries by status',
    permission: 'SUMMARY_READ',
    query: summaryFilterShape,
    output: countsShape,
    handle: (call) => countSummaries(call, call.query),
  }),
  route({
    method: 'get',
    path: '/api/classes/summaries/recent',
    summary: "List each batch's latest submitted summaries",
    permission: 'SUMMARY_READ',
    query: z.object({ batchIds: commaListShape(idShape), first: countShape(20, 5) }),
    output: z.array(summaryShape),
    handle: (call) => readRecentSummaries(call, call.query.batchIds, call.query.first),
  }),
  route({
    method: 'get',
    path: '/api/classes/summaries/briefings',
    summary: "Read where each meeting's class left off",
    permission: 'SUMMARY_READ',
    query: z.object({ meetingIds: commaListShape(idShape) }),
    output: z.array(briefingShape),
    handle: (call) => readBriefings(call, call.query.meetingIds),
  }),
  route({
    method: 'get',
    path: '/api/classes/coordinator/activity',
    summary: 'List the latest submissions and decisions',
    permission: 'SUMMARY_REVIEW',
    query: z.object({ first: countShape(MAX_PAGE_SIZE, 30) }),
    output: z.array(activityShape),
    handle: (call) => listActivity(call, call.query.first),
  }),
  route({
    method: 'get',
    path: '/api/classes/coordinator/missing',
    summary: 'Count missing and rejected summaries by teacher',
    permission: 'SUMMARY_REVIEW',
    query: summaryFilterShape,
    output: z.array(missingShape),
    handle: (call) => listMissingByTeacher(call, call.query),
  }),
];

import { z } from 'zod';
import { pageShape } from '../../../platform/db/paging';
import { route } from '../../../platform/http/route';
import { byIdShape, byIdsShape } from '../../../platform/shapes';
import { personShape } from '../../accounts';
import { rosterShape } from '../../batches';
import {
  calendarQueryShape,
  cancelledQueryShape,
  meetingShape,
  upcomingOrCancelledQueryShape,
  upcomingQueryShape,
} from '../shapes/meeting';
import {
  listCancelled,
  listNeedingCover,
  listUpcoming,
  readCalendar,
  readMeeting,
  readMeetings,
  readMeetingStudents,
} from './queries';
import { readRosters } from './rosters';
import { timeframeEventShape, timeframeQueryShape, toTimeframeEvent } from './timeframe';

export const calendarRoutes = [
  route({
    method: 'get',
    path: '/api/meetings/calendar',
    summary: 'List the meetings in a range',
    permission: 'TIMETABLE_SEE',
    query: calendarQueryShape,
    output: z.array(meetingShape),
    handle: ({ db, actor, now, query }) => readCalendar(db, { actor, now }, query),
  }),
  route({
    method: 'get',
    path: '/api/batches/schedules/timeframe',
    summary: 'List the meetings in a range as calendar events',
    permission: 'TIMETABLE_SEE',
    query: timeframeQueryShape,
    output: z.array(timeframeEventShape),
    handle: async ({ db, actor, now, query: { startDateTime: from, endDateTime: to, ...filter } }) => {
      const meetings = await readCalendar(db, { actor, now }, { ...filter, from, to }, 'endDateTime');
      return meetings.map(toTimeframeEvent);
    },
  }),
  route({
    method: 'get',
    path: '/api/meetings',
    summary: 'Read meetings by their ids',
    permission: 'TIMETABLE_SEE',
    query: byIdsShape,
    output: z.array(meetingShape),
    handle: ({ db, actor, now, query }) => readMeetings(db, { actor, now }, query.ids),
  }),
  route({
    method: 'get',
    path: '/api/meetings/{id}',
    summary: 'Read a meeting',
    permission: 'TIMETABLE_SEE',
    params: byIdShape,
    output: meetingShape,
    handle: ({ db, actor, now, params }) => readMeeting(db, { actor, now }, params.id),
  }),
  route({
    method: 'get',
    path: '/api/meetings/students',
    summary: 'List the students of meetings',
    permission: 'TIMETABLE_SEE',
    query: byIdsShape,
    output: z.array(z.object({ id: z.string(), students: z.array(personShape) })),
    handle: ({ db, actor, now, query }) => readMeetingStudents(db, { actor, now }, query.ids),
  }),
  route({
    method: 'get',
    path: '/api/meetings/upcoming',
    summary: 'List the next meetings',
    permission: 'TIMETABLE_SEE',
    query: upcomingOrCancelledQueryShape,
    output: pageShape(meetingShape),
    handle: ({ db, actor, now, query }) => listUpcoming(db, { actor, now }, query),
  }),
  route({
    method: 'get',
    path: '/api/meetings/needing-cover',
    summary: 'List the meetings that need cover',
    permission: 'TIMETABLE_MANAGE',
    query: upcomingQueryShape,
    output: pageShape(meetingShape),
    handle: ({ db, actor, now, query }) => listNeedingCover(db, { actor, now }, query),
  }),
  route({
    method: 'get',
    path: '/api/services/cancelled-meetings',
    summary: 'List cancelled meetings',
    permission: 'REPORT_CLASSES',
    query: cancelledQueryShape,
    output: pageShape(meetingShape),
    handle: ({ db, actor, now, query }) => listCancelled(db, { actor, now }, query),
  }),
  route({
    method: 'get',
    path: '/api/batches/rosters',
    summary: 'List the coordinators and students of batches',
    permission: 'TIMETABLE_SEE',
    query: byIdsShape,
    output: z.array(rosterShape),
    handle: ({ db, actor, now, query }) => readRosters(db, { actor, now }, query.ids),
  }),
];

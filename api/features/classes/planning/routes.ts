import { z } from 'zod';
import { route } from '../../../platform/http/route';
import { byIdShape } from '../../../platform/shapes';
import { holidayCountShape, listStartedOnHoliday, previewHoliday } from '../meetings/holiday';
import { holidayDaysShape, holidayScopeShape, meetingShape } from '../shapes/meeting';
import { clockChangeQueryShape, clockChangeShape, listClockChanges } from './clock-changes';
import { freeTeacherShape, listFreeTeachers } from './free-teachers';
import {
  editPreviewShape,
  newPreviewShape,
  plannedDateShape,
  previewClassEdit,
  previewNewClass,
  previewRestoration,
  previewTime,
  timePreviewShape,
} from './previews';

/** Questions to ask before changing the timetable. Those that take a whole form are POSTs, but save nothing. */
export const planningRoutes = [
  route({
    method: 'post',
    path: '/api/classes/add/preview',
    summary: 'Preview a new class',
    permission: 'TIMETABLE_MANAGE',
    writes: false,
    body: newPreviewShape,
    output: z.array(plannedDateShape),
    handle: ({ db, actor, now, body }) => previewNewClass(db, { actor, now }, body),
  }),
  route({
    method: 'post',
    path: '/api/classes/update/preview',
    summary: 'Preview a change to a class',
    permission: 'TIMETABLE_MANAGE',
    writes: false,
    body: editPreviewShape,
    output: z.array(plannedDateShape),
    handle: ({ db, actor, now, body }) => previewClassEdit(db, { actor, now }, body),
  }),
  route({
    method: 'post',
    path: '/api/meetings/holiday/preview',
    summary: 'Count the meetings that a holiday would cancel',
    permission: 'TIMETABLE_MANAGE',
    writes: false,
    body: holidayScopeShape,
    output: holidayCountShape,
    handle: ({ db, actor, now, body }) => previewHoliday(db, { actor, now }, body),
  }),
  route({
    method: 'post',
    path: '/api/meetings/holiday/started',
    summary: "List a holiday's meetings that have started",
    permission: 'TIMETABLE_MANAGE',
    writes: false,
    body: holidayDaysShape,
    output: z.array(meetingShape),
    handle: ({ db, actor, now, body }) => listStartedOnHoliday(db, { actor, now }, body),
  }),
  route({
    method: 'get',
    path: '/api/meetings/{id}/restore/preview',
    summary: 'Preview a meeting as it would be restored',
    permission: 'TIMETABLE_MANAGE',
    params: byIdShape,
    output: plannedDateShape.nullable(),
    handle: ({ db, actor, now, params }) => previewRestoration(db, { actor, now }, params.id),
  }),
  route({
    method: 'get',
    path: '/api/meetings/{id}/preview',
    summary: 'Preview a meeting at another time',
    permission: 'MEETING_MOVE',
    params: byIdShape,
    query: timePreviewShape,
    output: plannedDateShape,
    handle: ({ db, actor, now, params, query }) => previewTime(db, { actor, now }, params.id, query),
  }),
  route({
    method: 'get',
    path: '/api/meetings/{id}/free-teachers',
    summary: 'List the teachers who are free for a meeting',
    permission: 'TIMETABLE_MANAGE',
    params: byIdShape,
    output: z.array(freeTeacherShape),
    handle: ({ db, actor, now, params }) => listFreeTeachers(db, { actor, now }, params.id),
  }),
  route({
    method: 'get',
    path: '/api/classes/clock-changes',
    summary: 'List whose class times move at the next clock change',
    permission: 'TIMETABLE_MANAGE',
    query: clockChangeQueryShape,
    output: z.array(clockChangeShape),
    handle: ({ db, actor, now, query }) => listClockChanges(db, { actor, now }, query.withinDays),
  }),
];

import { ADMINS, permissionCase } from '../case';
import { freeTime, MANAGING, ownBatch } from '../timetable-fixtures';

export const cases = [
  permissionCase({
    route: 'POST /api/classes/import',
    ...MANAGING,
    prepare: async (world) => ({ batchId: (await ownBatch(world)).id, teacherId: world.owners.TEACHER.id }),
    rest: (defaults) => ({
      path: `/api/classes/import?${new URLSearchParams(defaults)}`,
      body: `Class,Date,Start time,Minutes\nSample class,${freeTime().slice(0, 10)},10:00,60`,
    }),
  }),
  permissionCase({
    route: 'GET /api/classes/import/progress',
    all: [...ADMINS, 'COORDINATOR'],
    rest: () => ({}),
  }),
];

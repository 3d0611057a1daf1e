import { reportAbsence } from '../../../support/absences';
import { ok } from '../../../support/client';
import { permissionCase } from '../case';
import { MANAGING, ownMeeting } from '../timetable-fixtures';

export const cases = [
  permissionCase({
    route: 'GET /api/attention',
    field: 'Query.attention',
    ...MANAGING,
    prepare: async (world) =>
      ok(reportAbsence(world.school.root, await ownMeeting(world), world.owners.STUDENT)),
    rest: () => ({ path: '/api/attention?kind=ABSENCE&perKind=200' }),
    graphql: () => ['{ attention(kind: ABSENCE, perKind: 200) { items { meetingId } } }'],
    shows: ({ meetingId }) => meetingId,
  }),
];

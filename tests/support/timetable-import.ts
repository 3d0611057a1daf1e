import { ok, type Client } from './client';
import type { HasId } from './replies';
import { meetingsOf, startsOf } from './timetable';

export function importTimetable(by: Client, file: string | Uint8Array, query = '') {
  const headers = { 'content-type': 'application/octet-stream' };
  return by.send('POST', `/api/classes/import?${query}`, { body: file, headers });
}

/** A batch's classes by their first day. Each has its `meetings`, and `starts` with whatever is unusual about them. */
export async function classesOf(viewer: Client, batch: HasId) {
  const classes = await ok(viewer.get(`/api/batches/classes?ids=${batch.id}`));
  classes.sort((one, other) => one.from.localeCompare(other.from));
  return Promise.all(
    classes.map(async (series) => {
      const meetings = await meetingsOf(viewer, series);
      const starts = meetings.map((meeting) =>
        `${startsOf([meeting])} ${meeting.status}`.replace(' SCHEDULED', ''),
      );
      return { ...series, meetings, starts };
    }),
  );
}

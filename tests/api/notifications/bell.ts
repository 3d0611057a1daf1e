import { ok, type Client } from '../../support/client';
import type { School } from '../../support/school';

/** Newest first. */
export async function entriesOf(reader: Client, kind?: string) {
  const { nodes } = await ok(reader.get('/api/notifications?first=200'));
  return nodes.filter((entry) => !kind || entry.kind === kind);
}

export async function unreadTitles(reader: Client, kind: string) {
  return (await entriesOf(reader, kind)).filter(({ read }) => !read).map(({ title }) => title);
}

export function choose(reader: Client, edit: object) {
  return ok(reader.put('/api/notifications/settings', edit));
}

/** Moves the clock, and runs these jobs in order. */
export async function runAt(school: School, instant: string | number, ...jobs: string[]) {
  await school.travelTo(instant);
  for (const job of jobs) await school.api.runJob(job);
}

export function inMinutes(school: School, minutes: number) {
  return school.now().getTime() + minutes * 60_000;
}

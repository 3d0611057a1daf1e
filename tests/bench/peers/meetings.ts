import type { HasId } from '../../support/replies';

export const MEETING_TYPES = `
  scalar DateTime
  type Person { id: ID! name: String! }
  type Batch { id: ID! name: String! }
  type Subject { id: ID! name: String! }
  type Meeting {
    id: ID! name: String! start: DateTime! end: DateTime! status: String!
    teacher: Person! batch: Batch! subjects: [Subject!]!
  }
  type Query { meetings(from: DateTime!, to: DateTime!): [Meeting!]! }
`;

export const API = process.env.API_URL!;

export type Get = <Row>(path: string) => Promise<Row[]>;

export function listMeetings(get: Get, range: Record<string, string>) {
  return get(`/api/meetings/calendar?${new URLSearchParams(range)}`);
}

/** What a loader does: one call for all the ids, answered in their order. */
export async function byIds<Row extends HasId>(get: Get, path: string, ids: readonly string[]) {
  const rows = await get<Row>(`${path}?ids=${[...new Set(ids)].join(',')}`);
  const found = new Map(rows.map((row) => [row.id, row]));
  return ids.map((id) => found.get(id)!);
}

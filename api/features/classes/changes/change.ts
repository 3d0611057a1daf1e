import type { MeetingRow } from '../tables';

/** A meeting that is added has no `before`, and one that is removed has no `after`. */
export type Change = { before?: MeetingRow; after: MeetingRow } | { before: MeetingRow; after?: undefined };

/** The meeting as it stands after a change, or as it last stood. */
export function latest(change: Change): MeetingRow {
  return change.after ?? change.before;
}

export function sidesOf({ before, after }: Change): MeetingRow[] {
  return [before, after].filter((side) => side !== undefined);
}

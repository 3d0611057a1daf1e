import type { Selectable } from 'kysely';
import type { Tables } from '../../../platform/db/tables';

export type MeetingRow = Omit<Selectable<Tables['meetings']>, 'openSummary'>;
export type ClassRow = Omit<Selectable<Tables['classes']>, 'enteredAt'>;

/** A meeting that is added has no `before`, and one that is removed has no `after`. */
export type Change = { before?: MeetingRow; after: MeetingRow } | { before: MeetingRow; after?: undefined };

/** The meeting as it stands after a change, or as it last stood. */
export function latest(change: Change): MeetingRow {
  return change.after ?? change.before;
}

export function sidesOf({ before, after }: Change): MeetingRow[] {
  return [before, after].filter((side) => side !== undefined);
}

export function groupBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key) ?? [];
    group.push(item);
    groups.set(key, group);
  }
  return groups;
}

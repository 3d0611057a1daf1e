/** The rows on screen, which lag behind the server's list so that the open one never moves. */
export interface SteadyRows {
  ids: readonly string[];
  openId: string | undefined;
}

const FINISHED_ROWS_KEPT = 50;

/** Adds the rows that are new. Each goes where the server has it, or just below the open row if that is above. */
export function admit(rows: SteadyRows, listed: readonly string[]): SteadyRows {
  const ids = [...rows.ids];
  let openId = rows.openId;
  let earliest = indexOfOpen(rows) + 1;

  listed.forEach((id, position) => {
    if (ids.includes(id)) return;
    const afterPredecessor = ids.indexOf(listed[position - 1] ?? '') + 1;
    const insertAt = Math.max(afterPredecessor, earliest);
    ids.splice(insertAt, 0, id);
    earliest = insertAt + 1;
    openId ??= id;
  });
  return ids.length === rows.ids.length ? rows : { ids, openId };
}

/** Drops these rows, but only from below the open one. */
export function sweep(rows: SteadyRows, finished: readonly string[]): SteadyRows {
  const open = indexOfOpen(rows);
  const ids = rows.ids.filter((id, index) => index <= open || !finished.includes(id));
  return ids.length === rows.ids.length ? rows : { ...rows, ids };
}

/** Opens a row, and drops the oldest finished rows above it. Rows may shift now, since the reader has moved. */
export function moveTo(
  rows: SteadyRows,
  openId: string | undefined,
  finished: readonly string[],
): SteadyRows {
  const oldest = finished.slice(0, -FINISHED_ROWS_KEPT);
  return { ids: rows.ids.filter((id) => id === openId || !oldest.includes(id)), openId };
}

function indexOfOpen({ ids, openId }: SteadyRows): number {
  return openId ? ids.indexOf(openId) : -1;
}

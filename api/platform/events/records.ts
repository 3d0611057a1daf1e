import type { EventWriter } from './live-events';

const MAX_IDS = 200;

/** Tells open screens to read some records again. The whole audience learns the ids, so it must be allowed to see each. */
export function publishRecords(
  tx: EventWriter,
  kind: Uppercase<string>,
  ids: readonly string[],
  audience: readonly string[],
): void {
  if (audience.length === 0) return;
  const payload = { kind, ids: ids.length > MAX_IDS ? [] : ids };
  tx.emit({ stream: 'record', type: 'RecordsChanged', payload, audience });
}

import { RecordEventsDocument } from './records.generated';
import { defineStream, type Stream } from './stream';

/** For each kind of record, the fields of `Query` that show it. */
export type RecordFields = Readonly<Record<string, readonly string[]>>;

export function recordStream(declared: readonly RecordFields[]): Stream {
  return defineStream({
    name: 'recordEvents',
    document: RecordEventsDocument,
    apply(event, { refetch }) {
      if (event.__typename !== 'RecordsChanged') return;
      refetch(declared.flatMap((fields) => fields[event.kind] ?? []));
    },
    reset: ({ refetch }) => refetch(declared.flatMap((fields) => Object.values(fields).flat())),
  });
}

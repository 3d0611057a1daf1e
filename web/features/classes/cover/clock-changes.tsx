import { TimeIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { StatusTag } from '../../../ui/display/status-tag';
import { Empty, Loaded } from '../../../ui/feedback/loaded';
import { formatIn, formatMinutes, formatZone } from '../../../ui/format';
import { Table } from '../../../ui/lists/table';
import { useClockChangesQuery } from './cover.generated';

export function ClockChanges(): ReactElement {
  return (
    <>
      <p className="muted">
        A class keeps its time in its own zone. For these people it will move, because their clocks change on
        another day or not at all.
      </p>
      <Loaded query={useClockChangesQuery()}>
        {({ clockChanges }) => (
          <Table
            label="Class times that will move"
            rows={clockChanges}
            rowKey={({ meeting, timeZone }) => `${meeting.id} ${timeZone}`}
            rowLink={({ meeting }) => `/meetings/${meeting.id}`}
            columns={[
              { header: 'Class', cell: ({ meeting }) => meeting.name },
              { header: 'Batch', cell: ({ meeting }) => meeting.batch.name },
              { header: 'Who', cell: ({ people }) => people.map((person) => person.name).join(', ') },
              { header: 'Their zone', cell: ({ timeZone }) => formatZone(timeZone) },
              {
                header: 'From',
                cell: ({ meeting, timeZone }) => (
                  <span className="nowrap">{formatIn(timeZone).date(meeting.start)}</span>
                ),
              },
              {
                header: 'Their time',
                cell: ({ timeBefore, timeAfter, shiftMinutes }) => (
                  <span>
                    {timeBefore} becomes <strong>{timeAfter}</strong>{' '}
                    <StatusTag tone="warning">
                      {formatMinutes(Math.abs(shiftMinutes))} {shiftMinutes > 0 ? 'later' : 'earlier'}
                    </StatusTag>
                  </span>
                ),
              },
            ]}
            empty={<Empty icon={<TimeIcon />} title="No class time moves for anyone in the coming year" />}
          />
        )}
      </Loaded>
    </>
  );
}

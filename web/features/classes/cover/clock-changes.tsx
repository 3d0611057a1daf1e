import { TimeIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { formatClock } from '../../../language/formats';
import { rich } from '../../../language/rich';
import { t } from '../../../language/t';
import { StatusTag } from '../../../ui/display/status-tag';
import { Empty, Loaded } from '../../../ui/feedback/loaded';
import { formatIn, formatMinutes, formatZone } from '../../../ui/format';
import { Table } from '../../../ui/lists/table';
import { useClockChangesQuery } from './cover.generated';

export function ClockChanges(): ReactElement {
  return (
    <>
      <p className="muted">
        {t(
          'A class keeps its time in its own zone. For these people it will move, because their clocks change on another day or not at all.',
        )}
      </p>
      <Loaded query={useClockChangesQuery()}>
        {({ clockChanges }) => (
          <Table
            label={t('Class times that will move')}
            rows={clockChanges}
            rowKey={({ meeting, timeZone }) => `${meeting.id} ${timeZone}`}
            rowLink={({ meeting }) => `/meetings/${meeting.id}`}
            columns={[
              { header: t('Class'), cell: ({ meeting }) => meeting.name },
              { header: t('Batch'), cell: ({ meeting }) => meeting.batch.name },
              { header: t('Who'), cell: ({ people }) => people.map((person) => person.name).join(', ') },
              { header: t('Their zone'), cell: ({ timeZone }) => formatZone(timeZone) },
              {
                header: t('From'),
                cell: ({ meeting, timeZone }) => (
                  <span className="nowrap">{formatIn(timeZone).date(meeting.start)}</span>
                ),
              },
              {
                header: t('Their time'),
                cell: ({ timeBefore, timeAfter, shiftMinutes }) => (
                  <span>
                    {rich('{before} becomes {after}', {
                      before: formatClock(timeBefore),
                      after: <strong>{formatClock(timeAfter)}</strong>,
                    })}{' '}
                    <StatusTag tone="warning">
                      {shiftMinutes > 0
                        ? t('{duration} later', { duration: formatMinutes(shiftMinutes) })
                        : t('{duration} earlier', { duration: formatMinutes(-shiftMinutes) })}
                    </StatusTag>
                  </span>
                ),
              },
            ]}
            empty={
              <Empty icon={<TimeIcon />} title={t('No class time moves for anyone in the coming year')} />
            }
          />
        )}
      </Loaded>
    </>
  );
}

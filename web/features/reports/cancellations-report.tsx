import type { ReactElement } from 'react';
import { t } from '../../language/t';
import { Figures } from '../../ui/display/facts';
import { Loaded } from '../../ui/feedback/loaded';
import { formatEnum, formatMinutes } from '../../ui/format';
import { Table } from '../../ui/lists/table';
import { Chart } from './chart';
import { useCancellationsQuery, type CancellationsQuery } from './reports.generated';
import { sum } from './sum';
import { NothingToReport, Total } from './total';
import { useSelection } from './use-selection';

type Row = CancellationsQuery['cancellations'][number];

const PARTIES = ['STUDENT', 'TEACHER', 'SCHOOL'] as const;

const PARTY_TOTALS = {
  STUDENT: t('Student reasons'),
  TEACHER: t('Teacher reasons'),
  SCHOOL: t('School reasons'),
};

const nameOf = ({ reason }: Row): string => `${formatEnum(reason.party)}: ${reason.text}`;

export function CancellationsReport(): ReactElement {
  const query = useCancellationsQuery({ variables: useSelection().variables });
  return (
    <Loaded query={query} keepPrevious>
      {({ cancellations: rows }) => (
        <>
          <Figures figures={totalsByParty(rows)} />
          <Chart
            title={t('Meetings by reason')}
            series={{ [t('With notice')]: 'accent', [t('Under 24 hours')]: 'warning' }}
            bars={rows.map((row) => ({ label: nameOf(row), values: [row.meetings - row.late, row.late] }))}
          />
          <Table
            label={t('Cancellations')}
            rows={rows}
            rowKey={(row) => row.reason.id}
            columns={[
              { header: t('Reason'), cell: nameOf, footer: t('Total') },
              {
                header: t('Meetings'),
                kind: 'number',
                cell: (row) => (
                  <Total count={row.meetings} of={{ figure: 'CANCELLED', reasonId: row.reason.id }} />
                ),
                footer: <Total count={sum(rows, 'meetings')} of={{ figure: 'CANCELLED' }} />,
              },
              {
                header: t('Under 24 h'),
                kind: 'number',
                cell: (row) => (
                  <Total count={row.late} of={{ figure: 'LATE_CANCELLATION', reasonId: row.reason.id }} />
                ),
                footer: <Total count={sum(rows, 'late')} of={{ figure: 'LATE_CANCELLATION' }} />,
              },
              {
                header: t('Time lost'),
                kind: 'number',
                cell: (row) => formatMinutes(row.minutes),
                footer: formatMinutes(sum(rows, 'minutes')),
              },
            ]}
            empty={<NothingToReport title={t('No cancellations')} />}
          />
        </>
      )}
    </Loaded>
  );
}

function totalsByParty(rows: readonly Row[]): Record<string, ReactElement> {
  const totals = PARTIES.map((party) => {
    const count = sum(
      rows.filter((row) => row.reason.party === party),
      'meetings',
    );
    return [PARTY_TOTALS[party], <Total count={count} of={{ figure: 'CANCELLED', party }} />] as const;
  });
  return Object.fromEntries(totals);
}

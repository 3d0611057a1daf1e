import type { ReactElement } from 'react';
import { formatPercent } from '../../language/formats';
import { t } from '../../language/t';
import { PersonLabel } from '../../ui/display/avatar';
import { Empty, Loaded } from '../../ui/feedback/loaded';
import { formatMinutes } from '../../ui/format';
import { Table, type Column } from '../../ui/lists/table';
import { useBookedSharesQuery, type BookedSharesQuery } from './booked-share.generated';
import { sum } from './sum';
import { useSelection } from './use-selection';

type Row = BookedSharesQuery['bookedShares'][number];

const TIMES = [
  [t('Booked'), 'bookedMinutes'],
  [t('Available'), 'availableMinutes'],
  [t('On leave'), 'leaveMinutes'],
  [t('Booked outside hours'), 'outsideMinutes'],
] as const;

export function BookedShareReport(): ReactElement {
  const { period, filter } = useSelection().variables;
  const query = useBookedSharesQuery({
    variables: { period, teacherId: filter.teacherId, subjectId: filter.subjectId },
  });
  return (
    <Loaded query={query} keepPrevious>
      {({ bookedShares: rows }) => (
        <Table
          label={t('Booked share')}
          rows={rows}
          rowKey={(row) => row.teacher.id}
          columns={columnsOf(rows)}
          empty={
            <Empty title={t('No stated hours')}>
              {t('A teacher appears here once their page has their hours.')}
            </Empty>
          }
        />
      )}
    </Loaded>
  );
}

function columnsOf(all: readonly Row[]): Column<Row>[] {
  const hasFooter = all.length > 1;
  const times = TIMES.map(([header, measure]): Column<Row> => ({
    header,
    kind: 'number',
    cell: (row) => (row[measure] > 0 ? formatMinutes(row[measure]) : <span className="muted">0</span>),
    footer: hasFooter ? formatMinutes(sum(all, measure)) : undefined,
  }));
  const available = sum(all, 'availableMinutes');
  const overall = available > 0 ? sum(all, 'bookedMinutes') / available : null;
  return [
    {
      header: t('Teacher'),
      cell: (row) => <PersonLabel person={row.teacher} />,
      footer: hasFooter ? t('Total') : undefined,
    },
    {
      header: t('Share'),
      cell: (row) => <Share share={row.share} />,
      footer: hasFooter ? <Share share={overall} /> : undefined,
    },
    ...times,
  ];
}

function Share({ share }: Pick<Row, 'share'>): ReactElement {
  if (share === null) return <span className="muted">–</span>;
  const percent = Math.round(share * 100);
  return (
    <div className="report-meter-row">
      <span className="report-percent">{formatPercent(share)}</span>
      <span className="report-meter" aria-hidden>
        {percent > 0 && <span data-part="booked" style={{ flexGrow: percent }} />}
        {percent < 100 && <span style={{ flexGrow: 100 - percent }} />}
      </span>
    </div>
  );
}

import type { ReactElement } from 'react';
import { t } from '../../../language/t';
import { Empty, Loaded } from '../../../ui/feedback/loaded';
import { Section } from '../../../ui/layout/page';
import { Pager, usePaging } from '../../../ui/lists/paging';
import { Table, type Column } from '../../../ui/lists/table';
import { Amount, formatMoney, isZero } from '../amount';
import { ExportMenu } from '../export-menu';
import { Toolbar } from '../toolbar';
import { MoneyBars } from './money-bars';
import { useAgedDebtsQuery, type AgedDebtsQuery } from './money-reports.generated';

type Debt = AgedDebtsQuery['agedDebts']['nodes'][number];

const AGES = [
  { age: 'notDue', label: t('Not yet due') },
  { age: 'upTo30', label: t('1–30 days') },
  { age: 'upTo60', label: t('31–60 days') },
  { age: 'upTo90', label: t('61–90 days') },
  { age: 'over90', label: t('Over 90 days') },
] as const;

const COLUMNS: Column<Debt>[] = [
  { header: t('Payer'), cell: ({ payer }) => payer.name },
  ...AGES.map(({ age, label }): Column<Debt> => ({
    header: label,
    kind: 'number',
    cell: (debt) => !isZero(debt[age]) && <Amount of={debt[age]} />,
  })),
  {
    header: t('Total'),
    kind: 'number',
    cell: ({ total }) => (
      <strong>
        <Amount of={total} />
      </strong>
    ),
  },
];

export function DebtsTab(): ReactElement {
  const paging = usePaging();
  const query = useAgedDebtsQuery({ variables: paging.variables });
  return (
    <>
      <Toolbar actions={<ExportMenu tables={{ [t('Aged debts')]: { table: 'aged-debts' } }} />}>
        <span className="muted">
          {t('What is unpaid, by days past due. The longest overdue comes first.')}
        </span>
      </Toolbar>
      <Loaded query={query} keepPrevious>
        {({ agedDebtTotals, agedDebts }) => (
          <>
            {agedDebtTotals.map((totals) => (
              <Section
                key={totals.total.currency}
                title={t('{total} owed', { total: formatMoney(totals.total) })}
              >
                <MoneyBars
                  groups={AGES.map(({ age, label }) => ({ label, bars: { [t('Owed')]: totals[age] } }))}
                />
              </Section>
            ))}
            <Table
              label={t('Aged debts')}
              rows={agedDebts.nodes}
              rowKey={({ payer, total }) => `${payer.id} ${total.currency}`}
              rowLink={({ payer }) => `/money/payers/${payer.id}`}
              columns={COLUMNS}
              empty={<Empty title={t('No invoice is unpaid')} />}
            />
            <Pager paging={paging} of={agedDebts} />
          </>
        )}
      </Loaded>
    </>
  );
}

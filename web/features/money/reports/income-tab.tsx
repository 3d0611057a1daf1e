import type { ReactElement } from 'react';
import type { IncomeGrouping } from '../../../apollo/schema.generated';
import { t } from '../../../language/t';
import { Empty, Loaded } from '../../../ui/feedback/loaded';
import { formatEnum } from '../../../ui/format';
import { DateInput } from '../../../ui/inputs/date-time-inputs';
import { Section } from '../../../ui/layout/page';
import { FilterBar, SelectFilter, useUrlFilters } from '../../../ui/lists/filters';
import { Table, type Column } from '../../../ui/lists/table';
import { Amount } from '../amount';
import { dayOr, firstOfMonth, formatMonth, useSchoolToday } from '../days';
import { ExportMenu } from '../export-menu';
import { sumByCurrency } from '../sum-by-currency';
import { Toolbar } from '../toolbar';
import { Legend, MoneyBars, barLength } from './money-bars';
import { useIncomeQuery, type IncomeRowFragment } from './money-reports.generated';

const MOST_CHARTED = 13;
const GROUPINGS: IncomeGrouping[] = ['MONTH', 'BATCH', 'TEACHER'];
const GROUPING_LABELS = { MONTH: t('By month'), BATCH: t('By batch'), TEACHER: t('By teacher') };
const FIGURE_LABELS = { income: t('Income'), pay: t('Pay'), margin: t('Margin') };
const FIGURES = ['income', 'pay', 'margin'] as const;

export function IncomeTab(): ReactElement {
  const today = useSchoolToday();
  const yearAgo = firstOfMonth(`${Number(today.slice(0, 4)) - 1}${today.slice(4)}`);
  const filters = useUrlFilters({ by: 'MONTH', from: yearAgo, until: today });
  const by = GROUPINGS.find((grouping) => grouping === filters.values.by) ?? 'MONTH';
  const period = { from: dayOr(filters.values.from, yearAgo), until: dayOr(filters.values.until, today) };
  // Someone who moves both days passes through a period that ends before it starts.
  const isBackwards = period.until < period.from;
  const query = useIncomeQuery({ variables: { ...period, by }, skip: isBackwards });

  const tables = {
    [t('Income against pay')]: { table: 'income', by, ...period },
    [t('Invoice lines')]: { table: 'invoice-lines', ...period },
    [t('Pay lines')]: { table: 'pay-lines', ...period },
  };

  return (
    <>
      <Toolbar actions={<ExportMenu tables={tables} />}>
        <FilterBar filters={filters}>
          <SelectFilter
            label={t('Rows')}
            options={GROUPINGS.map((value) => ({
              value,
              label: GROUPING_LABELS[value],
            }))}
            {...filters.bind('by')}
          />
          <DateInput
            label={t('From')}
            value={period.from}
            onChange={(from) => from && filters.set({ from })}
          />
          <DateInput
            label={t('Until')}
            value={period.until}
            onChange={(until) => until && filters.set({ until })}
          />
        </FilterBar>
      </Toolbar>
      {isBackwards ? (
        <Empty title={t('The last day is before the first')} />
      ) : (
        <Loaded query={query}>{({ income }) => <IncomeByCurrency rows={income} by={by} />}</Loaded>
      )}
    </>
  );
}

interface IncomeProps {
  rows: readonly IncomeRowFragment[];
  by: IncomeGrouping;
}

function IncomeByCurrency({ rows, by }: IncomeProps): ReactElement | ReactElement[] {
  if (rows.length === 0) {
    return (
      <Empty title={t('Nothing in these days')}>{t('Issued invoices and closed pay runs count here.')}</Empty>
    );
  }
  const currencies = new Set(rows.map(({ income }) => income.currency));
  return [...currencies].map((currency) => (
    <Income
      key={currency}
      currency={currency}
      by={by}
      rows={rows.filter(({ income }) => income.currency === currency)}
    />
  ));
}

function Income({ rows, by, currency }: IncomeProps & { currency: string }): ReactElement {
  const nameOf = ({ name }: IncomeRowFragment): string => (by === 'MONTH' ? formatMonth(name) : name);
  const sizeOf = ({ income, pay }: IncomeRowFragment): number => Math.max(barLength(income), barLength(pay));
  const charted =
    by === 'MONTH'
      ? rows.slice(-MOST_CHARTED)
      : rows.toSorted((one, other) => sizeOf(other) - sizeOf(one)).slice(0, MOST_CHARTED);
  const part =
    by === 'MONTH'
      ? t('Issued invoices before tax, and closed pay runs. The last {mostCharted} of {count}', {
          mostCharted: MOST_CHARTED,
          count: rows.length,
        })
      : t('Issued invoices before tax, and closed pay runs. The largest {mostCharted} of {count}', {
          mostCharted: MOST_CHARTED,
          count: rows.length,
        });

  const figures = FIGURES.map((figure): Column<IncomeRowFragment> => {
    const [total] = sumByCurrency(rows.map((row) => row[figure]));
    return {
      header: FIGURE_LABELS[figure],
      kind: 'number',
      cell: (row) => <Amount of={row[figure]} />,
      footer: total && <Amount of={total} />,
    };
  });

  return (
    <>
      <Section
        title={t('Income against pay in {currency}', { currency })}
        description={rows.length > MOST_CHARTED ? part : t('Issued invoices before tax, and closed pay runs')}
        actions={<Legend series={['income', 'pay']} />}
      >
        <MoneyBars
          groups={charted.map((row) => ({ label: nameOf(row), bars: { income: row.income, pay: row.pay } }))}
        />
      </Section>
      <Table
        label={t('Income and pay in {currency}', { currency })}
        rows={rows}
        rowKey={({ key }) => key ?? ''}
        columns={[{ header: formatEnum(by), cell: nameOf, footer: t('Total') }, ...figures]}
        empty={null}
      />
    </>
  );
}

import { Button } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import { t } from '../../../language/t';
import { Empty, Loaded } from '../../../ui/feedback/loaded';
import { formatDay } from '../../../ui/format';
import { SearchSelect } from '../../../ui/inputs/search-select';
import { FilterBar, SelectFilter, useUrlFilters } from '../../../ui/lists/filters';
import { Pager, usePaging } from '../../../ui/lists/paging';
import { Table, type Column } from '../../../ui/lists/table';
import { Amount } from '../amount';
import { ExportMenu } from '../export-menu';
import { Toolbar } from '../toolbar';
import { useMoneyChoices } from '../use-money-choices';
import { MarkPaidDialog } from './mark-paid-dialog';
import { PaidTag } from './paid-tag';
import { usePayStatementsQuery, type ListedPayStatementFragment } from './pay.generated';

/** A whole run is on one page, to be marked as paid at once. */
const PAGE_SIZE = 100;

const STATES = [
  { value: 'unpaid', label: t('Not yet paid') },
  { value: 'paid', label: t('Paid') },
];

const COLUMNS: Column<ListedPayStatementFragment>[] = [
  { header: t('Teacher'), cell: ({ teacherName }) => teacherName },
  { header: t('Through'), cell: ({ through }) => formatDay(through) },
  { header: t('Total'), kind: 'number', cell: ({ total }) => <Amount of={total} /> },
  { header: t('Status'), cell: ({ paidOn }) => <PaidTag paidOn={paidOn} /> },
];

export function PayTab(): ReactElement {
  const filters = useUrlFilters({ teacherId: '', state: '' });
  const { teacherId, state } = filters.values;
  const filter = { teacherId: teacherId || undefined, paid: state ? state === 'paid' : undefined };
  const paging = usePaging(PAGE_SIZE);
  const query = usePayStatementsQuery({ variables: { ...filter, ...paging.variables } });
  const [keys, setKeys] = useState<string[]>([]);
  const chosen =
    query.data?.payStatements.nodes.filter(({ id, paidOn }) => keys.includes(id) && !paidOn) ?? [];
  const [marking, setMarking] = useState<typeof chosen>();

  const actions = (
    <>
      <ExportMenu tables={{ [t('Pay statements')]: { table: 'pay-statements', ...filter } }} />
      <Button
        intent="primary"
        text={t('Mark as paid')}
        disabled={chosen.length === 0}
        onClick={() => setMarking(chosen)}
      />
    </>
  );

  return (
    <>
      <Toolbar actions={actions}>
        <FilterBar filters={filters}>
          <SearchSelect
            {...useMoneyChoices('TEACHER', teacherId)}
            {...filters.bind('teacherId')}
            label={t('Teacher')}
            placeholder={t('All teachers')}
          />
          <SelectFilter
            label={t('Status')}
            all={t('All statements')}
            options={STATES}
            {...filters.bind('state')}
          />
        </FilterBar>
      </Toolbar>
      <Loaded query={query} keepPrevious>
        {({ payStatements }) => (
          <>
            <Table
              label={t('Pay statements')}
              rows={payStatements.nodes}
              rowKey={({ id }) => id}
              rowLink={({ id }) => `/pay/${id}`}
              selection={{
                keys,
                onChange: setKeys,
                isSelectable: ({ paidOn }) => !paidOn,
                label: ({ teacherName, through }) =>
                  t('Choose {teacherName}, through {date}', { teacherName, date: formatDay(through) }),
              }}
              columns={COLUMNS}
              empty={
                <Empty title={filters.active ? t('No statement matches') : t('No pay statements yet')}>
                  {t('Closing the pay run at a month end makes them.')}
                </Empty>
              }
            />
            <Pager paging={paging} of={payStatements} />
          </>
        )}
      </Loaded>
      {marking && <MarkPaidDialog statements={marking} onClose={() => setMarking(undefined)} />}
    </>
  );
}

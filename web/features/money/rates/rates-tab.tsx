import { Button, MenuItem } from '@blueprintjs/core';
import { PlusIcon } from '@blueprintjs/icons';
import { useState, type ReactElement } from 'react';
import { useConfirm } from '../../../ui/dialogs/confirm';
import { StatusTag } from '../../../ui/display/status-tag';
import { Empty, Loaded } from '../../../ui/feedback/loaded';
import { formatDay, formatEnum } from '../../../ui/format';
import { MoreMenu } from '../../../ui/inputs/more-menu';
import { SearchSelect } from '../../../ui/inputs/search-select';
import { FilterBar, useUrlFilters } from '../../../ui/lists/filters';
import { Pager, usePaging } from '../../../ui/lists/paging';
import { Table, type Column } from '../../../ui/lists/table';
import { Amount, formatMoney } from '../amount';
import { useSchoolToday } from '../days';
import { Toolbar } from '../toolbar';
import { useMoneyChoices } from '../use-money-choices';
import { useSaved } from '../use-saved';
import { KindFilters, PEOPLE, toKind } from './kinds';
import { RateDialog, type RateStart } from './rate-dialog';
import { useRateDeleteMutation, useRatesQuery, type RateFragment } from './rates.generated';

export function RatesTab(): ReactElement {
  const filters = useUrlFilters({ kind: 'FEE', personId: '', batchId: '' });
  const { personId, batchId } = filters.values;
  const kind = toKind(filters.values.kind);
  const paging = usePaging();
  const query = useRatesQuery({
    variables: { kind, personId: personId || undefined, batchId: batchId || undefined, ...paging.variables },
  });
  const today = useSchoolToday();
  const [editing, setEditing] = useState<RateStart>();

  const columns: Column<RateFragment>[] = [
    { header: PEOPLE[kind].label, cell: (rate) => rate.person?.name ?? PEOPLE[rate.kind].all },
    { header: 'Batch', cell: (rate) => rate.batch?.name ?? 'All batches' },
    { header: 'Amount', kind: 'number', cell: (rate) => <Amount of={rate.amount} /> },
    { header: 'Counted', cell: (rate) => formatEnum(rate.basis) },
    { header: 'From', cell: (rate) => formatDay(rate.from) },
    { header: 'Until', cell: (rate) => rate.until && formatDay(rate.until) },
    { header: 'Status', cell: (rate) => <RateTag rate={rate} today={today} /> },
    { header: 'Actions', kind: 'actions', cell: (rate) => <RateMenu rate={rate} onEdit={setEditing} /> },
  ];

  return (
    <>
      <Toolbar
        actions={
          <Button
            intent="primary"
            icon={<PlusIcon />}
            text="Set a rate"
            onClick={() => setEditing({ kind, personId, batchId })}
          />
        }
      >
        <FilterBar filters={filters}>
          <KindFilters {...filters} />
          <SearchSelect
            {...useMoneyChoices('BATCH', batchId)}
            {...filters.bind('batchId')}
            label="Batch"
            placeholder="All batches"
          />
        </FilterBar>
      </Toolbar>
      <Loaded query={query} keepPrevious>
        {({ rates }) => (
          <>
            <Table
              label="Rates"
              rows={rates.nodes}
              rowKey={(rate) => rate.id}
              columns={columns}
              empty={
                <Empty title={personId || batchId ? 'No rate of their own' : 'No rates yet'}>
                  Set one for the whole school, and then the exceptions.
                </Empty>
              }
            />
            <Pager paging={paging} of={rates} />
          </>
        )}
      </Loaded>
      <div className="muted small">
        The most specific rate wins: a person’s in a batch, then the person’s, the batch’s and the school’s.
      </div>
      {editing && <RateDialog start={editing} onClose={() => setEditing(undefined)} />}
    </>
  );
}

function RateTag({ rate, today }: { rate: RateFragment; today: string }): ReactElement {
  if (rate.from > today) return <StatusTag tone="accent">To come</StatusTag>;
  if (rate.until && rate.until < today) return <StatusTag>Ended</StatusTag>;
  return <StatusTag tone="success">In force</StatusTag>;
}

function RateMenu({
  rate,
  onEdit,
}: {
  rate: RateFragment;
  onEdit: (start: RateStart) => void;
}): ReactElement {
  const { id, kind, basis, person, batch, from } = rate;
  const { amount, currency } = rate.amount;
  const same = { kind, basis, amount, currency, personId: person?.id ?? '', batchId: batch?.id ?? '' };
  const [deleteRate] = useRateDeleteMutation({ variables: { id } });
  const confirm = useConfirm();
  const saved = useSaved();

  async function remove(): Promise<void> {
    const confirmed = await confirm({
      title: `Delete the rate of ${formatMoney(rate.amount)}?`,
      message:
        'Do this only for a mistake. Documents that used it stand, and the next ones carry the difference.',
      confirmLabel: 'Delete',
      danger: true,
    });
    if (!confirmed) return;
    await deleteRate();
    saved('Rate deleted');
  }

  return (
    <MoreMenu minimal label={`Actions for the rate of ${formatMoney(rate.amount)} from ${formatDay(from)}`}>
      <MenuItem text="Change from a new day" onClick={() => onEdit(same)} />
      <MenuItem text="Correct from its start" onClick={() => onEdit({ ...same, from })} />
      <MenuItem text="Delete" intent="danger" onClick={remove} />
    </MoreMenu>
  );
}

import { Button, MenuItem } from '@blueprintjs/core';
import { ImportIcon, PlusIcon } from '@blueprintjs/icons';
import { useState, type ReactElement } from 'react';
import { t } from '../../../language/t';
import { useConfirm } from '../../../ui/dialogs/confirm';
import { StatusTag } from '../../../ui/display/status-tag';
import { Empty, Loaded } from '../../../ui/feedback/loaded';
import { formatDay, formatEnum } from '../../../ui/format';
import { LinkButton } from '../../../ui/inputs/link-button';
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
    { header: t('Batch'), cell: (rate) => rate.batch?.name ?? t('All batches') },
    { header: t('Amount'), kind: 'number', cell: (rate) => <Amount of={rate.amount} /> },
    { header: t('Counted'), cell: (rate) => formatEnum(rate.basis) },
    { header: t('From'), cell: (rate) => formatDay(rate.from) },
    { header: t('Until'), cell: (rate) => rate.until && formatDay(rate.until) },
    { header: t('Status'), cell: (rate) => <RateTag rate={rate} today={today} /> },
    { header: t('Actions'), kind: 'actions', cell: (rate) => <RateMenu rate={rate} onEdit={setEditing} /> },
  ];

  return (
    <>
      <Toolbar
        actions={
          <>
            <LinkButton to="/money/rates/import" icon={<ImportIcon />} text={t('Import rates')} />
            <Button
              intent="primary"
              icon={<PlusIcon />}
              text={t('Set a rate')}
              onClick={() => setEditing({ kind, personId, batchId })}
            />
          </>
        }
      >
        <FilterBar filters={filters}>
          <KindFilters {...filters} />
          <SearchSelect
            {...useMoneyChoices('BATCH', batchId)}
            {...filters.bind('batchId')}
            label={t('Batch')}
            placeholder={t('All batches')}
          />
        </FilterBar>
      </Toolbar>
      <Loaded query={query} keepPrevious>
        {({ rates }) => (
          <>
            <Table
              label={t('Rates')}
              rows={rates.nodes}
              rowKey={(rate) => rate.id}
              columns={columns}
              empty={
                <Empty title={personId || batchId ? t('No rate of their own') : t('No rates yet')}>
                  {t('Set one for the whole school, and then the exceptions.')}
                </Empty>
              }
            />
            <Pager paging={paging} of={rates} />
          </>
        )}
      </Loaded>
      <div className="muted small">
        {t(
          'The most specific rate wins: a person’s in a batch, then the person’s, the batch’s and the school’s.',
        )}
      </div>
      {editing && <RateDialog start={editing} onClose={() => setEditing(undefined)} />}
    </>
  );
}

function RateTag({ rate, today }: { rate: RateFragment; today: string }): ReactElement {
  if (rate.from > today) return <StatusTag tone="accent">{t('To come')}</StatusTag>;
  if (rate.until && rate.until < today) return <StatusTag>{t('Ended')}</StatusTag>;
  return <StatusTag tone="success">{t('In force')}</StatusTag>;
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
      title: t('Delete the rate of {amount}?', { amount: formatMoney(rate.amount) }),
      message: t(
        'Do this only for a mistake. Documents that used it stand, and the next ones carry the difference.',
      ),
      confirmLabel: t('Delete'),
      danger: true,
    });
    if (!confirmed) return;
    await deleteRate();
    saved(t('Rate deleted'));
  }

  return (
    <MoreMenu
      minimal
      label={t('Actions for the rate of {amount} from {date}', {
        amount: formatMoney(rate.amount),
        date: formatDay(from),
      })}
    >
      <MenuItem text={t('Change from a new day')} onClick={() => onEdit(same)} />
      <MenuItem text={t('Correct from its start')} onClick={() => onEdit({ ...same, from })} />
      <MenuItem text={t('Delete')} intent="danger" onClick={remove} />
    </MoreMenu>
  );
}

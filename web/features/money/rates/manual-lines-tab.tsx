import { Button } from '@blueprintjs/core';
import { PlusIcon } from '@blueprintjs/icons';
import { useState, type ReactElement } from 'react';
import { t } from '../../../language/t';
import { useConfirm } from '../../../ui/dialogs/confirm';
import { StatusTag } from '../../../ui/display/status-tag';
import { Empty, Loaded } from '../../../ui/feedback/loaded';
import { formatDay } from '../../../ui/format';
import { FilterBar, useUrlFilters } from '../../../ui/lists/filters';
import { Pager, usePaging } from '../../../ui/lists/paging';
import { Table, type Column } from '../../../ui/lists/table';
import { Amount, formatMoney } from '../amount';
import { Toolbar } from '../toolbar';
import { useSaved } from '../use-saved';
import { KindFilters, PEOPLE, toKind } from './kinds';
import { ManualLineDialog } from './manual-line-dialog';
import { useManualLineDeleteMutation, useManualLinesQuery, type ManualLineFragment } from './rates.generated';

export function ManualLinesTab(): ReactElement {
  const filters = useUrlFilters({ kind: 'FEE', personId: '' });
  const kind = toKind(filters.values.kind);
  const personId = filters.values.personId || undefined;
  const paging = usePaging();
  const query = useManualLinesQuery({ variables: { kind, personId, ...paging.variables } });
  const [adding, setAdding] = useState(false);

  const settledTag = (
    <StatusTag tone="success">{kind === 'FEE' ? t('Invoiced') : t('On a statement')}</StatusTag>
  );
  const columns: Column<ManualLineFragment>[] = [
    { header: PEOPLE[kind].label, cell: (line) => line.person.name },
    { header: t('Reason'), cell: (line) => line.reason },
    { header: t('Day'), cell: (line) => formatDay(line.day) },
    { header: t('Amount'), kind: 'number', cell: (line) => <Amount of={line.amount} /> },
    {
      header: t('Status'),
      cell: (line) => (line.settled ? settledTag : <StatusTag>{t('Waiting')}</StatusTag>),
    },
    { header: t('Actions'), kind: 'actions', cell: (line) => !line.settled && <DeleteButton line={line} /> },
  ];

  return (
    <>
      <Toolbar
        actions={
          <Button
            intent="primary"
            icon={<PlusIcon />}
            text={t('Add a line')}
            onClick={() => setAdding(true)}
          />
        }
      >
        <FilterBar filters={filters}>
          <KindFilters {...filters} />
        </FilterBar>
      </Toolbar>
      <Loaded query={query} keepPrevious>
        {({ manualLines }) => (
          <>
            <Table
              label={t('Manual lines')}
              rows={manualLines.nodes}
              rowKey={(line) => line.id}
              columns={columns}
              empty={
                <Empty title={t('No manual lines')}>
                  {t(
                    'Add what comes from no meeting, such as a registration fee, a discount or a day of training.',
                  )}
                </Empty>
              }
            />
            <Pager paging={paging} of={manualLines} />
          </>
        )}
      </Loaded>
      {adding && <ManualLineDialog kind={kind} personId={personId} onClose={() => setAdding(false)} />}
    </>
  );
}

function DeleteButton({ line }: { line: ManualLineFragment }): ReactElement {
  const [deleteLine] = useManualLineDeleteMutation({ variables: { id: line.id } });
  const confirm = useConfirm();
  const saved = useSaved();
  const message = `${line.person.name}: ${line.reason}, ${formatMoney(line.amount)}`;

  async function remove(): Promise<void> {
    if (
      !(await confirm({ title: t('Delete this line?'), message, confirmLabel: t('Delete'), danger: true }))
    ) {
      return;
    }
    await deleteLine();
    saved(t('Line deleted'));
  }

  return (
    <Button
      size="small"
      variant="minimal"
      text={t('Delete')}
      aria-label={t('Delete {message}', { message })}
      onClick={remove}
    />
  );
}

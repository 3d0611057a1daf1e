import { Button } from '@blueprintjs/core';
import { PlusIcon } from '@blueprintjs/icons';
import { useState, type ReactElement } from 'react';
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

  const settledTag = <StatusTag tone="success">{kind === 'FEE' ? 'Invoiced' : 'On a statement'}</StatusTag>;
  const columns: Column<ManualLineFragment>[] = [
    { header: PEOPLE[kind].label, cell: (line) => line.person.name },
    { header: 'Reason', cell: (line) => line.reason },
    { header: 'Day', cell: (line) => formatDay(line.day) },
    { header: 'Amount', kind: 'number', cell: (line) => <Amount of={line.amount} /> },
    { header: 'Status', cell: (line) => (line.settled ? settledTag : <StatusTag>Waiting</StatusTag>) },
    { header: 'Actions', kind: 'actions', cell: (line) => !line.settled && <DeleteButton line={line} /> },
  ];

  return (
    <>
      <Toolbar
        actions={
          <Button intent="primary" icon={<PlusIcon />} text="Add a line" onClick={() => setAdding(true)} />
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
              label="Manual lines"
              rows={manualLines.nodes}
              rowKey={(line) => line.id}
              columns={columns}
              empty={
                <Empty title="No manual lines">
                  Add what comes from no meeting, such as a registration fee, a discount or a day of training.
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
    if (!(await confirm({ title: 'Delete this line?', message, confirmLabel: 'Delete', danger: true }))) {
      return;
    }
    await deleteLine();
    saved('Line deleted');
  }

  return (
    <Button size="small" variant="minimal" text="Delete" aria-label={`Delete ${message}`} onClick={remove} />
  );
}

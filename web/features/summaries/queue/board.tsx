import { Button } from '@blueprintjs/core';
import { TickCircleIcon } from '@blueprintjs/icons';
import { useState, type ReactElement } from 'react';
import type { SummaryFilter, SummaryStatus } from '../../../apollo/schema.generated';
import { t } from '../../../language/t';
import { Empty, Loaded } from '../../../ui/feedback/loaded';
import { toast } from '../../../ui/feedback/toast';
import { useStableCallback } from '../../../ui/hooks/use-stable-callback';
import { useNarrowerThan } from '../../../ui/layout/breakpoints';
import { Pager, usePaging, type Paging } from '../../../ui/lists/paging';
import { useDecisions, type Decision } from '../detail/use-decisions';
import type { SummaryLineFragment } from '../summary.generated';
import { BulkDialog } from './bulk-dialog';
import { DetailPane } from './detail-pane';
import { ListHeader } from './list-header';
import { QueueRow } from './queue-row';
import { useQueueQuery, type QueueQuery } from './queue.generated';
import { useRows, type Row } from './use-rows';
import { useSelection } from './use-selection';
import { useShortcuts } from './use-shortcuts';
import type { View } from './views';

const OUTCOMES: Record<Decision, SummaryStatus> = {
  REVIEW: 'REVIEWED',
  SEND_BACK: 'DRAFT',
  APPROVE: 'APPROVED',
  REJECT: 'REJECTED',
  REOPEN: 'REJECTED',
};

interface BoardProps {
  view: View;
  filter: SummaryFilter;
  /** Given while a filter is set. */
  onClearFilters: (() => void) | undefined;
}

export function Board({ view, filter, onClearFilters }: BoardProps): ReactElement {
  const paging = usePaging();
  const variables = {
    filter: { ...filter, statuses: view.statuses },
    order: view.order,
    ...paging.variables,
  };
  // Rows stay on screen after they leave the list, so a cached list would leave stale rows behind.
  const query = useQueueQuery({ variables, fetchPolicy: 'network-only', context: { together: true } });

  return (
    <div className="section queue-board">
      <Loaded query={query}>
        {({ summaries }) => (
          <Panes
            key={JSON.stringify(variables)}
            page={summaries}
            filter={variables.filter}
            {...{ view, paging, onClearFilters }}
          />
        )}
      </Loaded>
    </div>
  );
}

interface PanesProps extends BoardProps {
  page: QueueQuery['summaries'];
  paging: Paging;
}

function Panes({ page, paging, view, filter, onClearFilters }: PanesProps): ReactElement {
  const narrow = useNarrowerThan('md');
  const selection = useSelection();
  const [approvingMany, setApprovingMany] = useState(false);
  const rows = useRows(idsOf(page.nodes), view.statuses, idsOf(selection.summaries));
  const decisions = useDecisions(goOn);
  const { opened } = rows;
  const openRow = useStableCallback(rows.open);
  const toggleRow = useStableCallback(selection.toggle);

  const isOutstanding = ({ finished, summary }: Row): boolean =>
    !finished && !decisions.pending.includes(summary.id);
  const position = opened ? rows.all.indexOf(opened) : -1;

  /** After a decision: the next summary that needs the same one, or else the next that is left at all. */
  function goOn({ id }: SummaryLineFragment, decision: Decision): void {
    selection.remove(id);
    const left = [...rows.all.slice(position + 1), ...rows.all.slice(0, position)].filter(isOutstanding);
    const next = left.find(({ summary }) => summary.actions.includes(decision));
    if (next || !view.statuses.includes(OUTCOMES[decision])) rows.open((next ?? left[0])?.summary.id);
  }

  function step(by: 1 | -1): void {
    const row = rows.all[position + by];
    if (row) rows.open(row.summary.id);
  }

  const decide = useStableCallback((decision: Decision) => {
    if (!opened) return;
    if (opened.summary.actions.includes(decision)) decisions.decide(opened.summary, decision);
    else if (opened.news?.text) toast.blank(t('{text}, so nothing was changed.', { text: opened.news.text }));
  });

  function toggleAll(): void {
    const outstanding = rows.all.filter(isOutstanding).map(({ summary }) => summary);
    selection.replace(selection.summaries.length > 0 ? [] : outstanding);
  }

  function afterApprovingMany(approvedIds: string[]): void {
    selection.replace([]);
    if (!opened || !approvedIds.includes(opened.summary.id)) return;
    rows.open(
      rows.all.find((row) => isOutstanding(row) && !approvedIds.includes(row.summary.id))?.summary.id,
    );
  }

  useShortcuts(
    narrow
      ? {}
      : {
          j: () => step(1),
          k: () => step(-1),
          ArrowDown: () => step(1),
          ArrowUp: () => step(-1),
          v: () => decide('REVIEW'),
          b: () => decide('SEND_BACK'),
          a: () => decide('APPROVE'),
          r: () => decide('REJECT'),
          o: () => decide('REOPEN'),
          x: () => opened && selection.toggle(opened.summary),
          'Shift+x': toggleAll,
          'Shift+a': () => setApprovingMany(selection.summaries.length > 0),
          Escape: () => selection.replace([]),
        },
  );

  const cleared = !rows.all.some(isOutstanding) && !page.pageInfo.hasNextPage;
  const nothingLeft = <NothingLeft view={view} onClearFilters={onClearFilters} />;

  return (
    <>
      {rows.all.length === 0 && paging.trail.length === 0 ? (
        nothingLeft
      ) : (
        <div className="queue-panes">
          <div className="queue-list">
            <ListHeader
              {...{ rows, page, selection, filter, view }}
              onToggleAll={toggleAll}
              onApprove={() => setApprovingMany(true)}
            />
            <ul className="summary-list queue-rows" aria-label={t('Summaries')}>
              {rows.all.map((row) => (
                <QueueRow
                  key={row.summary.id}
                  {...row}
                  open={!narrow && row === opened}
                  busy={decisions.pending.includes(row.summary.id)}
                  selected={selection.has(row.summary.id)}
                  onOpen={narrow ? undefined : openRow}
                  onToggle={toggleRow}
                />
              ))}
            </ul>
            <Pager paging={paging} of={page} />
          </div>
          {!narrow && opened && <DetailPane row={opened} onDecide={decide} />}
          {!narrow && !opened && (cleared ? nothingLeft : <Empty title={t('Choose a summary')} />)}
        </div>
      )}
      {decisions.dialog}
      {approvingMany && (
        <BulkDialog
          selected={selection.summaries}
          onApproved={afterApprovingMany}
          onClose={() => setApprovingMany(false)}
        />
      )}
    </>
  );
}

function NothingLeft({ view, onClearFilters }: Omit<BoardProps, 'filter'>): ReactElement {
  if (onClearFilters) {
    return (
      <Empty
        title={t('Nothing matches these filters')}
        action={<Button text={t('Clear filters')} onClick={onClearFilters} />}
      />
    );
  }
  const isWork = view.order === 'OLDEST_FIRST';
  return (
    <Empty
      title={isWork ? t('All clear') : t('Nothing here yet')}
      icon={isWork ? <TickCircleIcon /> : undefined}
    >
      {t('Summaries appear here by themselves, as teachers and reviewers act.')}
    </Empty>
  );
}

function idsOf(summaries: readonly { id: string }[]): string[] {
  return summaries.map(({ id }) => id);
}

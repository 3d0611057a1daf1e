import { useApolloClient } from '@apollo/client/react';
import { Button, Checkbox } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import type { SummaryFilter } from '../../../apollo/schema.generated';
import { useViewer } from '../../../apollo/viewer';
import { t } from '../../../language/t';
import { QueueSelectableDocument, type QueueQuery } from './queue.generated';
import type { Rows } from './use-rows';
import { isSelectable, MOST_SELECTED, type Selection } from './use-selection';
import type { View } from './views';

interface ListHeaderProps {
  rows: Rows;
  page: QueueQuery['summaries'];
  selection: Selection;
  filter: SummaryFilter;
  view: View;
  onToggleAll: () => void;
  onApprove: () => void;
}

export function ListHeader({
  rows,
  page,
  selection,
  filter,
  view,
  onToggleAll,
  onApprove,
}: ListHeaderProps): ReactElement {
  const client = useApolloClient();
  const viewer = useViewer();
  const selectable = rows.all.map(({ summary }) => summary).filter(isSelectable);
  const selected = selection.summaries.length;
  const allSelected = selected > 0 && selectable.every(({ id }) => selection.has(id));
  const finished = rows.all.filter((row) => row.finished).length;
  const reachable = Math.min(page.totalCount, MOST_SELECTED);

  async function selectBeyondPage(): Promise<void> {
    const { data } = await client.query({
      query: QueueSelectableDocument,
      variables: { filter, order: view.order, first: MOST_SELECTED },
      fetchPolicy: 'no-cache',
    });
    if (data) selection.replace(data.summaries.nodes);
  }

  return (
    <div className="queue-list-header">
      {viewer.can('SUMMARY_APPROVE') && (
        <Checkbox
          aria-label={t('Select all')}
          checked={allSelected}
          indeterminate={selected > 0 && !allSelected}
          disabled={selected === 0 && selectable.length === 0}
          onChange={onToggleAll}
        />
      )}
      {selected > 0 ? (
        <>
          <Button
            size="small"
            intent="primary"
            text={t('Approve {selected} selected', { selected })}
            onClick={onApprove}
          />
          {allSelected && page.pageInfo.hasNextPage && selected <= rows.all.length && (
            <Button
              size="small"
              variant="minimal"
              text={
                reachable < page.totalCount
                  ? t('Select first {reachable}', { reachable })
                  : t('Select all {reachable}', { reachable })
              }
              onClick={() => void selectBeyondPage()}
            />
          )}
        </>
      ) : (
        <>
          <span className="muted small">
            {view.order === 'OLDEST_FIRST'
              ? t('{count, plural, one {# summary} other {# summaries}}, oldest first', {
                  count: page.totalCount,
                })
              : t('{count, plural, one {# summary} other {# summaries}}, newest first', {
                  count: page.totalCount,
                })}
          </span>
          {finished > 0 && (
            <Button
              size="small"
              variant="minimal"
              text={t('Hide {finished} done', { finished })}
              onClick={rows.hideFinished}
            />
          )}
        </>
      )}
    </div>
  );
}

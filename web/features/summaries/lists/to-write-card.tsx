import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { t } from '../../../language/t';
import { Section } from '../../../ui/layout/page';
import { ItemList } from '../../../ui/lists/item-list';
import { TO_WRITE } from '../counts';
import { useSummaryLinesQuery } from './lists.generated';
import { ToWriteItem } from './to-write-item';

export function ToWriteCard(): ReactElement | null {
  const { data } = useSummaryLinesQuery({ variables: { filter: TO_WRITE, order: 'OLDEST_FIRST', first: 5 } });
  if (!data?.summaries.totalCount) return null;
  const { nodes, totalCount } = data.summaries;

  return (
    <Section
      title={t('Summaries to write')}
      flush
      actions={
        totalCount > nodes.length && <Link to="/summaries">{t('See all {totalCount}', { totalCount })}</Link>
      }
    >
      <ItemList>
        {nodes.map((summary) => (
          <ToWriteItem key={summary.id} summary={summary} />
        ))}
      </ItemList>
    </Section>
  );
}

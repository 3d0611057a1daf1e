import type { ReactElement } from 'react';
import { useFormat } from '../../../ui/format';
import { Item, ItemList } from '../../../ui/item-list';
import { Section } from '../../../ui/page';
import { SummaryTag } from '../tags';
import { useRecentSummariesQuery } from './lists.generated';

/** For a batch's page. It shows nothing to someone who may read none of its summaries. */
export function RecentSummaries({ batchId }: { batchId: string }): ReactElement | null {
  const format = useFormat();
  const summaries = useRecentSummariesQuery({ variables: { id: batchId } }).data?.batch?.recentSummaries;
  if (!summaries?.length) return null;

  return (
    <Section title="Recent summaries" flush>
      <ItemList>
        {summaries.map((summary) => (
          <Item
            key={summary.id}
            to={`/summaries/${summary.id}`}
            title={`${summary.meeting.name}, ${format.dayLabel(summary.meeting.start)}`}
            detail={
              <div className="truncate" dir="auto">
                {summary.covered}
              </div>
            }
            end={<SummaryTag summary={summary} />}
          />
        ))}
      </ItemList>
    </Section>
  );
}

import type { ReactElement } from 'react';
import { t } from '../../language/t';
import { StatusTag } from '../../ui/display/status-tag';
import { Loaded, Skeleton } from '../../ui/feedback/loaded';
import { useFormat } from '../../ui/format';
import { Item, ItemList } from '../../ui/lists/item-list';
import type { DueHomeworkFragment, useFamilyHomeworkQuery } from './ward-cards.generated';
import { Excerpt, Nothing } from './ward-parts';

const ITEMS_SHOWN = 3;

export type FamilyHomework = ReturnType<typeof useFamilyHomeworkQuery>;

/** One child's share of the list that is fetched once for the whole family. */
export function DueHomework({
  query,
  studentId,
}: {
  query: FamilyHomework;
  studentId: string;
}): ReactElement {
  return (
    <Loaded query={query} skeleton={<Skeleton rows={1} />}>
      {({ homework }) => {
        const due = homework.nodes.filter((item) => item.student.id === studentId);
        const more = due.length - ITEMS_SHOWN;
        return (
          <ItemList>
            {due.length === 0 && <Nothing text={t('Nothing to do')} />}
            {due.slice(0, ITEMS_SHOWN).map((item) => (
              <DueItem key={item.id} item={item} />
            ))}
            {more > 0 && <Item to={`/homework?child=${studentId}`} title={t('And {more} more', { more })} />}
          </ItemList>
        );
      }}
    </Loaded>
  );
}

function DueItem({ item }: { item: DueHomeworkFragment }): ReactElement {
  const format = useFormat();
  const { summaryId, className, text, due, late, student } = item;
  return (
    <Item
      to={`/homework/${summaryId}/${student.id}`}
      title={<Excerpt text={text ?? className} />}
      detail={due ? t('{className} · due {date}', { className, date: format.day(due) }) : className}
      end={late && <StatusTag tone="danger">{t('Late')}</StatusTag>}
    />
  );
}

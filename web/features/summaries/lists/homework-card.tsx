import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Empty, Loaded, Skeleton } from '../../../ui/feedback/loaded';
import { useFormat } from '../../../ui/format';
import { Section } from '../../../ui/layout/page';
import { Item, ItemList } from '../../../ui/lists/item-list';
import { useHomework } from './use-homework';

export function HomeworkCard(): ReactElement {
  const format = useFormat();
  const query = useHomework({ withHomework: true }, { first: 4 });

  return (
    <Section title="Latest homework" flush actions={<Link to="/homework">See all</Link>}>
      <Loaded query={query} skeleton={<Skeleton rows={3} />}>
        {({ summaries: { nodes } }) =>
          nodes.length === 0 ? (
            <Empty title="No homework yet" />
          ) : (
            <ItemList>
              {nodes.map(({ id, homework, meeting }) => (
                <Item
                  key={id}
                  to={`/summaries/${id}`}
                  title={
                    <div className="truncate" dir="auto">
                      {homework}
                    </div>
                  }
                  detail={`${meeting.name} · ${format.dayLabel(meeting.start)}`}
                />
              ))}
            </ItemList>
          )
        }
      </Loaded>
    </Section>
  );
}

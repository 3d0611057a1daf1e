import { Button } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import { useViewer } from '../../../apollo/viewer';
import type { PersonSectionProps } from '../../../feature';
import { t } from '../../../language/t';
import { Empty, Loaded } from '../../../ui/feedback/loaded';
import { useFormat } from '../../../ui/format';
import { Section } from '../../../ui/layout/page';
import { Item, ItemList } from '../../../ui/lists/item-list';
import { formatLeaveDates } from '../../../ui/timetable/leave-dates';
import { LeaveDialog } from './leave-dialog';
import { LeaveStatusTag } from './leave-status';
import { useLeavesQuery } from './leave.generated';

const LATEST = 5;

export function LeaveSection({ person }: PersonSectionProps): ReactElement {
  const decides = useViewer().can('LEAVE_DECIDE');
  const format = useFormat();
  const query = useLeavesQuery({ variables: { teacherId: person.id, latestFirst: true, first: LATEST } });
  const [adding, setAdding] = useState(false);

  return (
    <Section
      flush
      title={t('Leave')}
      actions={decides && <Button size="small" text={t('Enter leave')} onClick={() => setAdding(true)} />}
    >
      <Loaded query={query}>
        {({ leaves }) => {
          if (leaves.totalCount === 0) return <Empty title={t('No leave')} />;
          return (
            <ItemList>
              {leaves.nodes.map((leave) => (
                <Item
                  key={leave.id}
                  to={`/leave?teacher=${person.id}`}
                  title={formatLeaveDates(leave, format)}
                  detail={leave.reason?.text}
                  end={<LeaveStatusTag status={leave.status} />}
                />
              ))}
            </ItemList>
          );
        }}
      </Loaded>
      {adding && <LeaveDialog teacherId={person.id} onClose={() => setAdding(false)} />}
    </Section>
  );
}

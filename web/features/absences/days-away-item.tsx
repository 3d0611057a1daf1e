import type { ReactElement } from 'react';
import { WithdrawButton } from '../../ui/absences/absence-item';
import { formatCount, formatDay } from '../../ui/format';
import { Item } from '../../ui/lists/item-list';
import { useAbsencePeriodWithdrawMutation, type DaysAwayLineFragment } from './days-away.generated';

export function DaysAwayItem({ period }: { period: DaysAwayLineFragment }): ReactElement {
  const { id, student, from, until, reason, meetingCount, everyBatch, canWithdraw } = period;
  const [withdraw] = useAbsencePeriodWithdrawMutation({ variables: { id } });
  const days = from === until ? `on ${formatDay(from)}` : `from ${formatDay(from)} to ${formatDay(until)}`;
  const facts = [
    reason.text,
    formatCount(meetingCount, 'class', 'classes'),
    !everyBatch && 'Only in the batches of the coordinator who reported it',
  ];
  return (
    <Item
      title={`${student.name} is away ${days}`}
      detail={facts.filter(Boolean).join(' · ')}
      end={
        canWithdraw && (
          <WithdrawButton
            what={`${student.name}’s days away`}
            withdraw={async () => (await withdraw()).data?.absencePeriodWithdraw}
          />
        )
      }
    />
  );
}

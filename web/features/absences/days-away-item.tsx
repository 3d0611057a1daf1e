import type { ReactElement } from 'react';
import { t } from '../../language/t';
import { WithdrawButton } from '../../ui/absences/absence-item';
import { useFormat } from '../../ui/format';
import { Item } from '../../ui/lists/item-list';
import { useAbsencePeriodWithdrawMutation, type DaysAwayLineFragment } from './days-away.generated';

export function DaysAwayItem({ period }: { period: DaysAwayLineFragment }): ReactElement {
  const format = useFormat();
  const { id, student, from, until, reason, meetingCount, everyBatch, canWithdraw } = period;
  const [withdraw] = useAbsencePeriodWithdrawMutation({ variables: { id } });
  const values = { student: student.name, from: format.day(from), until: format.day(until) };
  const title =
    from === until
      ? t('{student} is away on {from}', values)
      : t('{student} is away from {from} to {until}', values);
  const facts = [
    reason.text,
    t('{count, plural, one {# class} other {# classes}}', { count: meetingCount }),
    !everyBatch &&
      (format.plain
        ? t('Only for some classes')
        : t('Only in the batches of the coordinator who reported it')),
  ];
  return (
    <Item
      title={title}
      detail={facts.filter(Boolean).join(' · ')}
      end={
        canWithdraw && (
          <WithdrawButton
            label={t('Withdraw {student}’s days away', { student: student.name })}
            question={t('Withdraw {student}’s days away?', { student: student.name })}
            withdraw={async () => (await withdraw()).data?.absencePeriodWithdraw}
          />
        )
      }
    />
  );
}

import { Button } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useViewer } from '../../apollo/viewer';
import { t } from '../../language/t';
import { useRefetch } from '../../live/hooks';
import { useConfirm } from '../dialogs/confirm';
import { StatusTag } from '../display/status-tag';
import { toast } from '../feedback/toast';
import { Item } from '../lists/item-list';
import { TIMETABLE_FIELDS } from '../timetable/fields';
import { useAbsenceWithdrawMutation, type AbsenceLineFragment } from './absences.generated';

interface WithdrawButtonProps {
  /** Such as "Withdraw Sara Khalil’s absence". */
  label: string;
  question: string;
  withdraw: () => Promise<{ message: string } | undefined>;
}

export function WithdrawButton({ label, question, withdraw }: WithdrawButtonProps): ReactElement {
  const confirm = useConfirm();
  const refetch = useRefetch();

  async function askAndWithdraw(): Promise<void> {
    const agreed = await confirm({
      title: question,
      message: t('The teacher will expect them again. A new report would count its notice from then.'),
      confirmLabel: t('Withdraw'),
    });
    if (!agreed) return;
    const answer = await withdraw();
    refetch(TIMETABLE_FIELDS);
    // It may say that a class stays cancelled, which needs longer to read than a tick.
    if (answer) toast.blank(answer.message);
  }

  return <Button size="small" text={t('Withdraw')} aria-label={label} onClick={askAndWithdraw} />;
}

interface AbsenceItemProps {
  absence: AbsenceLineFragment;
  title: string;
  /** Which meeting, where the list holds several. */
  when?: string;
  to?: string;
}

/** An absence, within an `ItemList`. */
export function AbsenceItem({ absence, title, when, to }: AbsenceItemProps): ReactElement {
  const { id, student, reason, note, late, reportedBy, cancelledMeeting, canWithdraw } = absence;
  const viewer = useViewer();
  const [withdraw] = useAbsenceWithdrawMutation({ variables: { id } });
  const facts = [
    when,
    reason.text,
    cancelledMeeting && t('Class cancelled'),
    reportedBy && reportedBy.id !== viewer.id && t('By {reportedBy}', { reportedBy: reportedBy.name }),
  ];
  return (
    <Item
      to={to}
      title={title}
      detail={
        <>
          {facts.filter(Boolean).join(' · ')}
          {note && <div className="prose">{note}</div>}
        </>
      }
      end={
        <>
          {late ? (
            <StatusTag tone="warning">{t('Short notice')}</StatusTag>
          ) : (
            <StatusTag>{t('Excused')}</StatusTag>
          )}
          {canWithdraw && (
            <WithdrawButton
              label={t('Withdraw {student}’s absence', { student: student.name })}
              question={t('Withdraw {student}’s absence?', { student: student.name })}
              withdraw={async () => (await withdraw()).data?.absenceWithdraw}
            />
          )}
        </>
      }
    />
  );
}

import type { ReactElement } from 'react';
import { t } from '../../../language/t';
import { StatusTag } from '../../../ui/display/status-tag';
import { formatRelative, useFormat } from '../../../ui/format';
import { useNow } from '../../../ui/hooks/use-now';
import { Item } from '../../../ui/lists/item-list';
import { deedLabel } from '../deeds';
import type { SummaryLineFragment } from '../summary.generated';

export function ToWriteItem({ summary }: { summary: SummaryLineFragment }): ReactElement {
  const format = useFormat();
  const { id, status, meeting, feedback } = summary;
  return (
    <Item
      to={`/summaries/${id}`}
      title={meeting.name}
      detail={
        <>
          {meeting.batch.name} · {format.dayLabel(meeting.start)} {format.time(meeting.start)}
          {status === 'DRAFT' && !feedback && ` · ${t('draft saved')}`}
          {feedback && (
            <div className="prose">
              <strong>{feedback.by?.name}:</strong> {feedback.comment}
            </div>
          )}
        </>
      }
      end={<Urgency summary={summary} />}
    />
  );
}

function Urgency({ summary: { feedback, overdue, dueAt } }: { summary: SummaryLineFragment }): ReactElement {
  const now = useNow();
  if (feedback) return <StatusTag tone="danger">{deedLabel(feedback)}</StatusTag>;
  if (overdue) return <StatusTag tone="warning">{t('Overdue')}</StatusTag>;
  return <StatusTag>{t('Due {when}', { when: formatRelative(dueAt, now) })}</StatusTag>;
}

import { Button } from '@blueprintjs/core';
import { NotificationsIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { TOGETHER } from '../../../apollo/request-link';
import { useViewer } from '../../../apollo/viewer';
import { t } from '../../../language/t';
import { useRefetch } from '../../../live/hooks';
import { StatusTag } from '../../../ui/display/status-tag';
import { toast } from '../../../ui/feedback/toast';
import { formatRelative } from '../../../ui/format';
import { useNow } from '../../../ui/hooks/use-now';
import type { FullSummaryFragment } from '../summary.generated';
import {
  useMissingSummariesQuery,
  useSummaryRemindMutation,
  type MissingSummariesQuery,
} from './queue.generated';

export type Owed = MissingSummariesQuery['missingSummaries'][number];

const REMINDER_INTERVAL_MS = 3_600_000;

export function Reminder({ owed: { teacher, active, remindedAt } }: { owed: Owed }): ReactElement {
  const [remind, { loading }] = useSummaryRemindMutation({ variables: { teacherId: teacher.id } });
  const refetch = useRefetch();
  const now = useNow();

  async function send(): Promise<void> {
    if (loading) return;
    const { data } = await remind().finally(() => refetch(['missingSummaries']));
    toast.success(
      t('Asked {teacher} for {count, plural, one {# summary} other {# summaries}}', {
        teacher: teacher.name,
        count: data?.summaryRemind.count ?? 0,
      }),
    );
  }

  if (!active) return <StatusTag>{t('Deactivated')}</StatusTag>;
  const sinceMs = remindedAt ? Math.max(now - Date.parse(remindedAt), 0) : Infinity;
  if (sinceMs < REMINDER_INTERVAL_MS) {
    return (
      <span className="muted small">
        {t('Reminded {when}', { when: formatRelative(now - sinceMs, now) })}
      </span>
    );
  }
  return (
    <Button
      size="small"
      icon={<NotificationsIcon />}
      text={t('Remind')}
      aria-label={t('Remind {teacher}', { teacher: teacher.name })}
      aria-busy={loading}
      onClick={() => void send()}
    />
  );
}

/** Lets a reviewer chase the rejected summary that they are reading. */
export function RejectionReminder({ summary }: { summary: FullSummaryFragment }): ReactElement | null {
  const viewer = useViewer();
  const teacherId = summary.meeting.teacher.id;
  const mayChase =
    summary.status === 'REJECTED' &&
    !summary.locked &&
    viewer.can('SUMMARY_REVIEW') &&
    teacherId !== viewer.id;
  const { data } = useMissingSummariesQuery({
    variables: { filter: { teacherId, locked: false } },
    skip: !mayChase,
    context: TOGETHER,
  });
  const owed = data?.missingSummaries[0];
  return mayChase && owed ? <Reminder owed={owed} /> : null;
}

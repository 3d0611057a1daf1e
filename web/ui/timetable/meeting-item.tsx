import { AnchorButton } from '@blueprintjs/core';
import { VideoIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import type { MeetingStatus } from '../../apollo/schema.generated';
import { useViewer } from '../../apollo/viewer';
import { t } from '../../language/t';
import { reportsAsFamily } from '../absences/family';
import { ReportButton } from '../absences/report-button';
import { StatusTag, type Tone } from '../display/status-tag';
import { useFormat } from '../format';
import { useNow } from '../hooks/use-now';
import { Item } from '../lists/item-list';
import type { MeetingItemFragment } from './timetable.generated';

const ABOUT_TO_START_MS = 15 * 60_000;

export const STATUSES: Record<MeetingStatus, { label: string; tone: Tone }> = {
  SCHEDULED: { label: t('Scheduled'), tone: 'neutral' },
  RESCHEDULED: { label: t('Rescheduled'), tone: 'violet' },
  COMPLETED: { label: t('Completed'), tone: 'success' },
  CANCELLED: { label: t('Cancelled'), tone: 'danger' },
  STUDENT_NO_SHOW: { label: t('Student no-show'), tone: 'warning' },
  TEACHER_NO_SHOW: { label: t('Teacher no-show'), tone: 'danger' },
};

export function MeetingStatusTag({ status }: { status: MeetingStatus }): ReactElement {
  return <StatusTag tone={STATUSES[status].tone}>{STATUSES[status].label}</StatusTag>;
}

interface JoinButtonProps {
  meeting: Pick<MeetingItemFragment, 'name' | 'start' | 'end' | 'joinLink'>;
  small?: boolean;
}

/** Appears on the meeting's day, stands out from a quarter of an hour before the start, and goes at the end. */
export function JoinButton({
  meeting: { name, start, end, joinLink },
  small,
}: JoinButtonProps): ReactElement | null {
  const now = useNow();
  const format = useFormat();
  const isDue = Date.parse(start) - now <= ABOUT_TO_START_MS;
  const isToday = format.isoDay(start) === format.isoDay(now);
  if (!joinLink || Date.parse(end) <= now || !(isDue || isToday)) return null;
  return (
    <AnchorButton
      role="link"
      href={joinLink}
      target="_blank"
      rel="noreferrer"
      size={small ? 'small' : 'medium'}
      intent={isDue ? 'primary' : 'none'}
      icon={<VideoIcon />}
      text={t('Join')}
      aria-label={t('Join {name}', { name })}
    />
  );
}

/** An upcoming meeting, within an `ItemList`. */
export function MeetingItem({
  meeting,
  hideBatch,
}: {
  meeting: MeetingItemFragment;
  hideBatch?: boolean;
}): ReactElement {
  const format = useFormat();
  const now = useNow();
  const { id, name, start, end, status, teacher, batch } = meeting;
  const viewer = useViewer();
  const teaches = viewer.id === teacher.id;
  const isRunning = status !== 'CANCELLED' && Date.parse(start) <= now && now < Date.parse(end);
  const when = `${format.dayLabel(start)}, ${format.timeRange(start, end)}`;
  return (
    <Item
      to={`/meetings/${id}`}
      title={name}
      detail={[when, !hideBatch && batch.name, !teaches && teacher.name].filter(Boolean).join(' · ')}
      end={
        <>
          {isRunning && <StatusTag tone="success">{t('Now')}</StatusTag>}
          {status !== 'SCHEDULED' && <MeetingStatusTag status={status} />}
          <JoinButton meeting={meeting} />
          {reportsAsFamily(viewer) && !teaches && <ReportButton meeting={meeting} text={t('Can’t come')} />}
        </>
      }
    />
  );
}

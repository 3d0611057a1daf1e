import { AnchorButton } from '@blueprintjs/core';
import { VideoIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import type { MeetingStatus } from '../../apollo/schema.generated';
import { useViewer } from '../../apollo/viewer';
import { formatList } from '../../language/formats';
import { t } from '../../language/t';
import { ReportButton } from '../absences/report-button';
import { StatusTag, type Tone } from '../display/status-tag';
import { useFormat } from '../format';
import { useNow } from '../hooks/use-now';
import { Item } from '../lists/item-list';
import type { ComingMeetingFragment, MeetingItemFragment } from './timetable.generated';

const ABOUT_TO_START_MS = 15 * 60_000;

const STATUSES: Record<MeetingStatus, { label: string; tone: Tone }> = {
  SCHEDULED: { label: t('Scheduled'), tone: 'neutral' },
  RESCHEDULED: { label: t('Rescheduled'), tone: 'violet' },
  COMPLETED: { label: t('Completed'), tone: 'success' },
  CANCELLED: { label: t('Cancelled'), tone: 'danger' },
  STUDENT_NO_SHOW: { label: t('Student no-show'), tone: 'warning' },
  TEACHER_NO_SHOW: { label: t('Teacher no-show'), tone: 'danger' },
};

const PLAIN_STATUSES: Partial<Record<MeetingStatus, string>> = {
  SCHEDULED: t('Going ahead'),
  RESCHEDULED: t('Moved'),
  COMPLETED: t('Took place'),
  STUDENT_NO_SHOW: t('Missed'),
  TEACHER_NO_SHOW: t('The teacher did not come'),
};

export function statusLabel(status: MeetingStatus, plain: boolean): string {
  return (plain && PLAIN_STATUSES[status]) || STATUSES[status].label;
}

export function MeetingStatusTag({ status }: { status: MeetingStatus }): ReactElement {
  const { plain } = useFormat();
  return <StatusTag tone={STATUSES[status].tone}>{statusLabel(status, plain)}</StatusTag>;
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

interface MeetingItemProps {
  meeting: ComingMeetingFragment;
  hideBatch?: boolean;
  /** The one child whom the list is about. */
  childId?: string;
}

/** An upcoming meeting, within an `ItemList`. */
export function MeetingItem({ meeting, hideBatch, childId }: MeetingItemProps): ReactElement {
  const format = useFormat();
  const now = useNow();
  const viewer = useViewer();
  const { id, name, start, end, status, teacher, batch, wards, absences } = meeting;
  const teaches = viewer.id === teacher.id;
  const isRunning = status !== 'CANCELLED' && Date.parse(start) <= now && now < Date.parse(end);

  const children = !childId && formatList(wards.map((ward) => ward.name));
  const facts = format.plain
    ? [format.when(start)]
    : [format.whenRange(start, end), !hideBatch && batch.name, !teaches && teacher.name];

  const family = wards.length === 0 && viewer.roles.includes('STUDENT') ? [viewer] : wards;
  const expected = childId ? [{ id: childId }] : family;
  const mayReport = viewer.can('ABSENCE_REPORT') && !teaches && expected.length > 0;
  const isReported = expected.every((one) => absences.some(({ student }) => student.id === one.id));

  return (
    <Item
      to={`/meetings/${id}`}
      title={format.plain ? t('{name} with {teacher}', { name, teacher: teacher.name }) : name}
      detail={[children, ...facts].filter(Boolean).join(' · ')}
      end={
        <>
          {isRunning && <StatusTag tone="success">{t('Now')}</StatusTag>}
          {status !== 'SCHEDULED' && <MeetingStatusTag status={status} />}
          {mayReport && isReported && status !== 'CANCELLED' && <StatusTag>{t('Not coming')}</StatusTag>}
          <JoinButton meeting={meeting} />
          {mayReport && <ReportButton meeting={meeting} text={t('Can’t come')} hidden={isReported} />}
        </>
      }
    />
  );
}

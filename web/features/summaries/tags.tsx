import type { ReactElement } from 'react';
import type { Presence, SummaryStatus } from '../../apollo/schema.generated';
import { formatEnum } from '../../ui/format';
import { StatusTag, type Tone } from '../../ui/status-tag';

const STATUS_TONES: Record<SummaryStatus, Tone> = {
  PENDING: 'neutral',
  DRAFT: 'neutral',
  SUBMITTED: 'accent',
  REVIEWED: 'violet',
  APPROVED: 'success',
  REJECTED: 'danger',
};

export const PRESENCE_TONES: Record<Presence, Tone> = {
  PRESENT: 'success',
  LATE: 'warning',
  ABSENT: 'danger',
  EXCUSED: 'neutral',
};

export function SummaryTag({ summary }: { summary: { status: SummaryStatus } }): ReactElement {
  return <StatusTag tone={STATUS_TONES[summary.status]}>{formatEnum(summary.status)}</StatusTag>;
}

export function PresenceTag({ presence }: { presence: Presence | null }): ReactElement {
  if (!presence) return <StatusTag>Not marked</StatusTag>;
  return <StatusTag tone={PRESENCE_TONES[presence]}>{formatEnum(presence)}</StatusTag>;
}

import type { ReactElement } from 'react';
import type { SummaryStatus } from '../../apollo/schema.generated';
import { formatEnum } from '../format';
import { StatusTag, type Tone } from './status-tag';

const TONES: Record<SummaryStatus, Tone> = {
  PENDING: 'neutral',
  DRAFT: 'neutral',
  SUBMITTED: 'accent',
  REVIEWED: 'violet',
  APPROVED: 'success',
  REJECTED: 'danger',
};

export function SummaryTag({ summary }: { summary: { status: SummaryStatus } }): ReactElement {
  return <StatusTag tone={TONES[summary.status]}>{formatEnum(summary.status)}</StatusTag>;
}

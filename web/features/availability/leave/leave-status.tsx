import type { ReactElement } from 'react';
import type { LeaveStatus } from '../../../apollo/schema.generated';
import { StatusTag, type Tone } from '../../../ui/display/status-tag';
import { formatEnum } from '../../../ui/format';

const TONES: Record<LeaveStatus, Tone> = {
  REQUESTED: 'warning',
  APPROVED: 'success',
  DECLINED: 'danger',
  WITHDRAWN: 'neutral',
};

export function LeaveStatusTag({ status }: { status: LeaveStatus }): ReactElement {
  return <StatusTag tone={TONES[status]}>{formatEnum(status)}</StatusTag>;
}

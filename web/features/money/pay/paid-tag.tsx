import type { ReactElement } from 'react';
import { StatusTag } from '../../../ui/display/status-tag';
import { formatDay } from '../../../ui/format';

export function PaidTag({ paidOn }: { paidOn: string | null }): ReactElement {
  if (!paidOn) return <StatusTag tone="warning">Not yet paid</StatusTag>;
  return <StatusTag tone="success">Paid {formatDay(paidOn)}</StatusTag>;
}

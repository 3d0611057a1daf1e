import type { ReactElement } from 'react';
import { t } from '../../../language/t';
import { StatusTag } from '../../../ui/display/status-tag';
import { formatDay } from '../../../ui/format';

export function PaidTag({ paidOn }: { paidOn: string | null }): ReactElement {
  if (!paidOn) return <StatusTag tone="warning">{t('Not yet paid')}</StatusTag>;
  return <StatusTag tone="success">{t('Paid {date}', { date: formatDay(paidOn) })}</StatusTag>;
}

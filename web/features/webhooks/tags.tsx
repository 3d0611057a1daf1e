import type { ComponentProps, ReactElement } from 'react';
import type { WebhookDeliveryStatus } from '../../apollo/schema.generated';
import { t } from '../../language/t';
import { StatusTag } from '../../ui/display/status-tag';
import type { WebhookDetailsFragment } from './webhooks.generated';

type Tone = ComponentProps<typeof StatusTag>['tone'];

export const DELIVERY_STATUSES: Record<WebhookDeliveryStatus, { label: string; tone: Tone }> = {
  QUEUED: { label: t('Waiting'), tone: 'warning' },
  DELIVERED: { label: t('Delivered'), tone: 'success' },
  FAILED: { label: t('Failed'), tone: 'danger' },
  DISCARDED: { label: t('Discarded'), tone: 'neutral' },
};

export function DeliveryTag({ status }: { status: WebhookDeliveryStatus }): ReactElement {
  const { label, tone } = DELIVERY_STATUSES[status];
  return <StatusTag tone={tone}>{label}</StatusTag>;
}

export function WebhookTag({ webhook }: { webhook: WebhookDetailsFragment }): ReactElement {
  const { pauseReason, failingSince } = webhook;
  if (pauseReason) {
    return <StatusTag tone={pauseReason === 'BY_ADMIN' ? 'neutral' : 'danger'}>{t('Paused')}</StatusTag>;
  }
  if (failingSince) return <StatusTag tone="warning">{t('Failing')}</StatusTag>;
  return <StatusTag tone="success">{t('Active')}</StatusTag>;
}

export function nameOf({ description, url }: WebhookDetailsFragment): string {
  return description ?? new URL(url).host;
}

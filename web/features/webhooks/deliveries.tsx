import { Button } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import type { WebhookDeliveryStatus } from '../../apollo/schema.generated';
import { t } from '../../language/t';
import { Empty, Loaded } from '../../ui/feedback/loaded';
import { toast } from '../../ui/feedback/toast';
import { useFormat } from '../../ui/format';
import { SelectFilter, useUrlFilters } from '../../ui/lists/filters';
import { Pager, usePaging } from '../../ui/lists/paging';
import { Table, type Column } from '../../ui/lists/table';
import { DeliveryDialog, describeResult } from './delivery-dialog';
import { DELIVERY_STATUSES, DeliveryTag } from './tags';
import { useRefetchWebhooks } from './use-refetch-webhooks';
import {
  useWebhookDeliveriesQuery,
  useWebhookResendFailedMutation,
  type DeliveryDetailsFragment,
  type WebhookDetailsFragment,
} from './webhooks.generated';

const STATUSES = Object.keys(DELIVERY_STATUSES) as WebhookDeliveryStatus[];
const STATUS_OPTIONS = STATUSES.map((value) => ({ value, label: DELIVERY_STATUSES[value].label }));

export function Deliveries({ webhook }: { webhook: WebhookDetailsFragment }): ReactElement {
  const filters = useUrlFilters({ status: '' });
  const status = STATUSES.find((known) => known === filters.values.status);
  const paging = usePaging();
  const query = useWebhookDeliveriesQuery({
    variables: { webhookId: webhook.id, status, ...paging.variables },
  });
  const [resendFailed] = useWebhookResendFailedMutation({ variables: { id: webhook.id } });
  const [opened, setOpened] = useState<DeliveryDetailsFragment>();
  const refetch = useRefetchWebhooks();
  const format = useFormat();
  // New deliveries may push it off the page while its dialog is open.
  const shown = query.data?.webhookDeliveries.nodes.find(({ id }) => id === opened?.id) ?? opened;

  async function resendAll(): Promise<void> {
    await resendFailed();
    refetch();
    toast.success(t('Queued again'));
  }

  const columns: Column<DeliveryDetailsFragment>[] = [
    { header: t('Event'), cell: ({ type }) => <code className="webhook-code">{type}</code> },
    { header: t('When'), cell: ({ createdAt }) => format.dateTime(createdAt) },
    { header: t('Status'), cell: (delivery) => <DeliveryTag status={delivery.status} /> },
    {
      header: t('Last result'),
      cell: ({ attempts: [last] }) => (last ? describeResult(last) : t('Not tried yet')),
    },
    { header: t('Attempts'), kind: 'number', cell: ({ attempts }) => attempts.length, wideOnly: true },
    {
      header: t('Actions'),
      kind: 'actions',
      cell: (delivery) => (
        <Button variant="minimal" intent="primary" text={t('Details')} onClick={() => setOpened(delivery)} />
      ),
    },
  ];

  return (
    <>
      <div className="row spread">
        <h2>{t('Deliveries of the last 30 days')}</h2>
        <div className="row">
          {webhook.failedCount > 0 && <Button text={t('Resend all that failed')} onClick={resendAll} />}
          <SelectFilter
            label={t('Status')}
            all={t('Any status')}
            options={STATUS_OPTIONS}
            {...filters.bind('status')}
          />
        </div>
      </div>
      <Loaded query={query} keepPrevious>
        {({ webhookDeliveries }) => (
          <>
            <Table
              label={t('Deliveries of the last 30 days')}
              rows={webhookDeliveries.nodes}
              rowKey={({ id }) => id}
              columns={columns}
              empty={<Empty title={status ? t('No delivery matches') : t('No deliveries yet')} />}
            />
            <Pager paging={paging} of={webhookDeliveries} />
          </>
        )}
      </Loaded>
      {shown && <DeliveryDialog delivery={shown} onClose={() => setOpened(undefined)} />}
    </>
  );
}

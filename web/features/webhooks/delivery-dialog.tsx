import { Button } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { t } from '../../language/t';
import { Dialog } from '../../ui/dialogs/dialog';
import { Facts } from '../../ui/display/facts';
import { Empty } from '../../ui/feedback/loaded';
import { toast } from '../../ui/feedback/toast';
import { useFormat } from '../../ui/format';
import { Table } from '../../ui/lists/table';
import { DeliveryTag } from './tags';
import { useRefetchWebhooks } from './use-refetch-webhooks';
import { useWebhookDeliveryResendMutation, type DeliveryDetailsFragment } from './webhooks.generated';

export function describeResult({
  responseStatus,
  failure,
}: DeliveryDetailsFragment['attempts'][number]): string {
  if (responseStatus === null) return failure ?? '';
  const status = String(responseStatus);
  if (status.startsWith('3')) return t('It answered {status}, and redirects are not followed.', { status });
  return t('It answered {status}.', { status });
}

export function DeliveryDialog({
  delivery,
  onClose,
}: {
  delivery: DeliveryDetailsFragment;
  onClose: () => void;
}): ReactElement {
  const { id, type, body, status, nextAttemptAt, attempts } = delivery;
  const [resendDelivery] = useWebhookDeliveryResendMutation({ variables: { id } });
  const refetch = useRefetchWebhooks();
  const format = useFormat();

  async function resend(): Promise<void> {
    await resendDelivery();
    refetch();
    toast.success(t('Queued again'));
  }

  const footer = (
    <>
      <Button text={t('Resend')} onClick={resend} />
      <Button intent="primary" text={t('Done')} onClick={onClose} />
    </>
  );
  return (
    <Dialog title={type} onClose={onClose} footer={footer}>
      <div className="stack">
        <Facts
          facts={{
            [t('Status')]: <DeliveryTag status={status} />,
            [t('Next attempt')]: nextAttemptAt && format.dateTime(nextAttemptAt),
            [t('Id')]: <code className="webhook-code">{id}</code>,
          }}
        />
        <pre className="webhook-code webhook-body">{JSON.stringify(JSON.parse(body), null, 2)}</pre>
        <Table
          label={t('Attempts')}
          rows={attempts}
          rowKey={({ startedAt }) => startedAt}
          columns={[
            { header: t('Attempt'), cell: ({ startedAt }) => format.dateTime(startedAt) },
            { header: t('Result'), cell: describeResult },
            {
              header: t('Duration'),
              kind: 'number',
              cell: ({ durationMs }) => t('{durationMs, number} ms', { durationMs }),
            },
          ]}
          empty={<Empty title={t('Not tried yet')} />}
        />
      </div>
    </Dialog>
  );
}

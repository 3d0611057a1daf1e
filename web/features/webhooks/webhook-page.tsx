import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { t } from '../../language/t';
import { Facts } from '../../ui/display/facts';
import { useFormat } from '../../ui/format';
import { Page, Section } from '../../ui/layout/page';
import { RecordPage } from '../../ui/layout/record-page';
import { Deliveries } from './deliveries';
import { PauseNotice } from './pause-notice';
import { nameOf, WebhookTag } from './tags';
import { WebhookActions } from './webhook-actions';
import { useWebhooksQuery } from './webhooks.generated';
import './webhooks.css';

const BACK = { to: '/webhooks', label: t('Webhooks') };

export function WebhookPage(): ReactElement {
  const { id } = useParams();
  const query = useWebhooksQuery();
  const format = useFormat();
  const found = query.data?.webhooks.find((webhook) => webhook.id === id);

  return (
    <RecordPage
      kind={t('Webhook')}
      notFound={t('This webhook was not found')}
      query={query}
      record={found}
      back={BACK}
    >
      {(webhook) => (
        <Page
          title={nameOf(webhook)}
          back={BACK}
          tags={<WebhookTag webhook={webhook} />}
          actions={<WebhookActions webhook={webhook} />}
        >
          <PauseNotice webhook={webhook} />
          <Section>
            <Facts
              facts={{
                [t('Address', { context: 'URL' })]: <code className="webhook-code">{webhook.url}</code>,
                [t('Events')]: <code className="webhook-code">{webhook.events.join(', ')}</code>,
                [t('Failing since')]: webhook.failingSince && format.dateTime(webhook.failingSince),
                [t('The old secret signs until')]:
                  webhook.oldSecretUntil && format.dateTime(webhook.oldSecretUntil),
              }}
            />
          </Section>
          <Deliveries webhook={webhook} />
        </Page>
      )}
    </RecordPage>
  );
}

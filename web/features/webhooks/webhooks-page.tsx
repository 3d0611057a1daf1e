import { Button } from '@blueprintjs/core';
import { PlusIcon } from '@blueprintjs/icons';
import { useState, type ReactElement } from 'react';
import { t } from '../../language/t';
import { Empty, Loaded } from '../../ui/feedback/loaded';
import { Page } from '../../ui/layout/page';
import { Table, type Column } from '../../ui/lists/table';
import { SecretDialog } from './secret-dialog';
import { nameOf, WebhookTag } from './tags';
import { AddWebhookDialog } from './webhook-dialogs';
import { useWebhooksQuery, type WebhookDetailsFragment } from './webhooks.generated';
import './webhooks.css';

const COLUMNS: Column<WebhookDetailsFragment>[] = [
  { header: t('Webhook'), cell: nameOf },
  {
    header: t('Address', { context: 'URL' }),
    cell: ({ url }) => <code className="webhook-code">{url}</code>,
    wideOnly: true,
  },
  { header: t('Status'), cell: (webhook) => <WebhookTag webhook={webhook} /> },
  { header: t('Events'), kind: 'number', cell: ({ events }) => events.length },
  { header: t('Waiting'), kind: 'number', cell: ({ waitingCount }) => waitingCount },
  { header: t('Failed'), kind: 'number', cell: ({ failedCount }) => failedCount },
];

export function WebhooksPage(): ReactElement {
  const query = useWebhooksQuery();
  const [adding, setAdding] = useState(false);
  const [secret, setSecret] = useState<string>();

  return (
    <Page
      title={t('Webhooks')}
      description={t('Tell your other tools when something happens in the school.')}
      actions={
        <Button
          intent="primary"
          icon={<PlusIcon />}
          text={t('Add webhook')}
          onClick={() => setAdding(true)}
        />
      }
    >
      <Loaded query={query}>
        {({ webhooks }) => (
          <Table
            label={t('Webhooks')}
            rows={webhooks}
            rowKey={({ id }) => id}
            rowLink={({ id }) => `/webhooks/${id}`}
            columns={COLUMNS}
            empty={
              <Empty title={t('No webhooks yet')}>
                {t('Add the address that a tool gives you, and choose the events that it should hear of.')}
              </Empty>
            }
          />
        )}
      </Loaded>
      {adding && <AddWebhookDialog onCreated={setSecret} onClose={() => setAdding(false)} />}
      {secret && !adding && <SecretDialog secret={secret} onClose={() => setSecret(undefined)} />}
    </Page>
  );
}

import { Button, MenuItem } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { t } from '../../language/t';
import { useConfirm } from '../../ui/dialogs/confirm';
import { toast } from '../../ui/feedback/toast';
import { MoreMenu } from '../../ui/inputs/more-menu';
import { describeResult } from './delivery-dialog';
import { SecretDialog } from './secret-dialog';
import { useRefetchWebhooks } from './use-refetch-webhooks';
import { EditWebhookDialog } from './webhook-dialogs';
import {
  useWebhookDeleteMutation,
  useWebhookPauseMutation,
  useWebhookRotateSecretMutation,
  useWebhookTestMutation,
  type WebhookDetailsFragment,
} from './webhooks.generated';

export function WebhookActions({ webhook }: { webhook: WebhookDetailsFragment }): ReactElement {
  const variables = { id: webhook.id };
  const [test, { loading: testing }] = useWebhookTestMutation({ variables });
  const [pause] = useWebhookPauseMutation({ variables });
  const [rotate] = useWebhookRotateSecretMutation({ variables, fetchPolicy: 'no-cache' });
  const [remove] = useWebhookDeleteMutation({ variables });
  const [editing, setEditing] = useState(false);
  const [secret, setSecret] = useState<string>();
  const confirm = useConfirm();
  const navigate = useNavigate();
  const refetch = useRefetchWebhooks();

  async function sendTest(): Promise<void> {
    const attempt = (await test()).data?.webhookTest.attempts[0];
    refetch();
    if (attempt?.failure) toast.error(t('The test failed. {reason}', { reason: describeResult(attempt) }));
    else toast.success(t('The test was delivered'));
  }

  async function confirmAndRotate(): Promise<void> {
    const message = t(
      'For one day, calls are signed with both secrets. Give the receiver the new one within that time.',
    );
    if (!(await confirm({ title: t('Rotate the secret?'), message, confirmLabel: t('Rotate') }))) return;
    setSecret((await rotate()).data?.webhookRotateSecret.secret);
    refetch();
  }

  async function confirmAndDelete(): Promise<void> {
    const message = t('Its deliveries are deleted too, sent or not. This cannot be undone.');
    if (
      !(await confirm({ title: t('Delete this webhook?'), message, confirmLabel: t('Delete'), danger: true }))
    ) {
      return;
    }
    await remove();
    await navigate('/webhooks');
    refetch();
    toast.success(t('Webhook deleted'));
  }

  return (
    <>
      <Button text={t('Send a test')} disabled={testing} onClick={sendTest} />
      <Button text={t('Edit')} onClick={() => setEditing(true)} />
      <MoreMenu label={t('More actions')}>
        {!webhook.pauseReason && <MenuItem text={t('Pause')} onClick={() => pause()} />}
        <MenuItem text={t('Rotate the secret')} onClick={confirmAndRotate} />
        <MenuItem intent="danger" text={t('Delete')} onClick={confirmAndDelete} />
      </MoreMenu>
      {editing && <EditWebhookDialog webhook={webhook} onClose={() => setEditing(false)} />}
      {secret && <SecretDialog secret={secret} onClose={() => setSecret(undefined)} />}
    </>
  );
}

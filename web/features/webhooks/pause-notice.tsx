import { Button } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import type { WebhookPauseReason } from '../../apollo/schema.generated';
import { t } from '../../language/t';
import { useConfirm } from '../../ui/dialogs/confirm';
import { Notice } from '../../ui/feedback/notice';
import { toast } from '../../ui/feedback/toast';
import { useRefetchWebhooks } from './use-refetch-webhooks';
import { useWebhookResumeMutation, type WebhookDetailsFragment } from './webhooks.generated';

const TITLES: Record<WebhookPauseReason, string> = {
  BY_ADMIN: t('Paused by an admin'),
  FAILING: t('Paused, as every call failed for a day'),
  GONE: t('Paused, as the receiver answered that it wants no more'),
  RESTORED: t('Paused, as the school was restored from a backup'),
};

export function PauseNotice({ webhook }: { webhook: WebhookDetailsFragment }): ReactElement | null {
  const { id, pauseReason, waitingCount: count } = webhook;
  const [resumeWebhook] = useWebhookResumeMutation();
  const confirm = useConfirm();
  const refetch = useRefetchWebhooks();
  if (!pauseReason) return null;

  async function resume(discardWaiting: boolean): Promise<void> {
    await resumeWebhook({ variables: { id, discardWaiting } });
    refetch();
    toast.success(t('Webhook resumed'));
  }

  async function confirmAndDiscard(): Promise<void> {
    const title = t('Discard what is waiting?');
    const message = t('The receiver will hear only of what happens from now on.');
    if (await confirm({ title, message, confirmLabel: t('Discard and resume'), danger: true })) {
      await resume(true);
    }
  }

  return (
    <Notice tone={pauseReason === 'BY_ADMIN' ? 'accent' : 'warning'} title={TITLES[pauseReason]}>
      <div className="stack tight">
        {t(
          '{count, plural, one {# delivery is waiting.} other {# deliveries are waiting.}} Each is kept for 30 days.',
          { count },
        )}
        <div className="row">
          <Button intent="primary" text={t('Resume')} onClick={() => resume(false)} />
          {count > 0 && <Button text={t('Discard and resume')} onClick={confirmAndDiscard} />}
        </div>
      </div>
    </Notice>
  );
}

import { Button } from '@blueprintjs/core';
import { EnvelopeIcon } from '@blueprintjs/icons';
import { useEffect, type ReactElement } from 'react';
import { t } from '../../language/t';
import { useRefetch } from '../../live/hooks';
import { Facts } from '../../ui/display/facts';
import { Loaded, Skeleton } from '../../ui/feedback/loaded';
import { Notice } from '../../ui/feedback/notice';
import { toast } from '../../ui/feedback/toast';
import { Section } from '../../ui/layout/page';
import { PauseNotice } from './outbox-pause';
import {
  useFailedMailRetryMutation,
  useHeldMailSettleMutation,
  useOutboxQuery,
  usePausedMailResumeMutation,
  useTestMailSendMutation,
  type TestMailSendMutation,
} from './outbox-section.generated';

const RECHECK_MS = 3000;

function HeldMail({ count }: { count: number }): ReactElement {
  const [settleHeld] = useHeldMailSettleMutation();
  const refetch = useRefetch();

  async function settle(send: boolean): Promise<void> {
    await settleHeld({ variables: { send } });
    refetch(['outbox']);
    toast.success(send ? t('The held mail is on its way') : t('The held mail is discarded'));
  }

  return (
    <Notice
      title={t('{count, plural, one {# mail} other {# mails}} held after a restore', { count })}
      action={
        <div className="row">
          <Button text={t('Send')} onClick={() => settle(true)} />
          <Button text={t('Discard')} onClick={() => settle(false)} />
        </div>
      }
    >
      {t('This mail was unsent when the backup was made, and may have gone out since.')}
    </Notice>
  );
}

function FailedMail({ count }: { count: number }): ReactElement {
  const [retryFailed, { loading }] = useFailedMailRetryMutation();

  async function retry(): Promise<void> {
    await retryFailed();
    toast.success(t('The failed mail is being tried again'));
  }

  return (
    <Notice
      tone="warning"
      title={t('{count, plural, one {# failed mail} other {# failed mails}} can be tried again', { count })}
      action={<Button text={t('Retry')} loading={loading} onClick={retry} />}
    >
      {t('Each goes to the person’s present address. Those who still need an invitation get a new link.')}
    </Notice>
  );
}

function ResumeButton(): ReactElement {
  const [resume, { loading }] = usePausedMailResumeMutation();
  return <Button text={t('Try now')} loading={loading} onClick={() => resume()} />;
}

function TestResult({ address, failure }: TestMailSendMutation['testMailSend']): ReactElement {
  return failure ? (
    <Notice tone="danger" title={t('The test mail was not sent')}>
      <div className="prose">{failure}</div>
    </Notice>
  ) : (
    <div role="status">
      <Notice tone="success" title={t('The mail server took the test mail')}>
        {t('Look for it at {address}, in the spam folder too.', { address })}
      </Notice>
    </div>
  );
}

export function OutboxSection(): ReactElement {
  const query = useOutboxQuery();
  const refetch = useRefetch();
  const [sendTest, test] = useTestMailSendMutation({ onCompleted: () => refetch(['outbox']) });

  // No event tells of mail leaving, and whoever has just retried some is watching for it.
  const hasWaitingMail = Boolean(query.data?.outbox.queued);
  useEffect(() => {
    if (!hasWaitingMail) return;
    const timer = setInterval(() => refetch(['outbox']), RECHECK_MS);
    return () => clearInterval(timer);
  }, [hasWaitingMail, refetch]);

  return (
    <Section
      title={t('Outgoing mail')}
      actions={
        query.data?.outbox.smtpConfigured && (
          <Button
            icon={<EnvelopeIcon />}
            text={t('Send a test mail')}
            loading={test.loading}
            onClick={() => sendTest()}
          />
        )
      }
    >
      <Loaded query={query} skeleton={<Skeleton rows={2} />}>
        {({ outbox }) => (
          <>
            {test.data && <TestResult {...test.data.testMailSend} />}
            <PauseNotice outbox={outbox} action={<ResumeButton />} />
            {outbox.smtpConfigured ? (
              <Facts
                facts={{
                  [t('Waiting to be sent')]: outbox.queued,
                  [t('Failed in the last year')]: outbox.failed,
                  [t('Last failure')]: outbox.lastFailure !== outbox.pause?.reason && outbox.lastFailure,
                }}
              />
            ) : (
              <Notice tone="warning" title={t('No mail server is set up')}>
                {t(
                  'Mail is written to the server’s console, and reaches nobody. Ask whoever runs the server to set SMTP_URL. Meanwhile, copy invitation links from each person’s page.',
                )}
              </Notice>
            )}
            {outbox.retriable > 0 && <FailedMail count={outbox.retriable} />}
            {outbox.held > 0 && <HeldMail count={outbox.held} />}
          </>
        )}
      </Loaded>
    </Section>
  );
}

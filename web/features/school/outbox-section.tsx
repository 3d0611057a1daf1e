import { Button } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useRefetch } from '../../live/hooks';
import { Facts } from '../../ui/display/facts';
import { Loaded, Skeleton } from '../../ui/feedback/loaded';
import { Notice } from '../../ui/feedback/notice';
import { toast } from '../../ui/feedback/toast';
import { formatCount } from '../../ui/format';
import { Section } from '../../ui/layout/page';
import { useHeldMailSettleMutation, useOutboxQuery } from './outbox-section.generated';

function HeldMail({ count }: { count: number }): ReactElement {
  const [settleHeld] = useHeldMailSettleMutation();
  const refetch = useRefetch();

  async function settle(send: boolean): Promise<void> {
    await settleHeld({ variables: { send } });
    refetch(['outbox']);
    toast.success(send ? 'The held mail is on its way' : 'The held mail is discarded');
  }

  return (
    <Notice
      title={`${formatCount(count, 'mail')} held after a restore`}
      action={
        <div className="row">
          <Button text="Send" onClick={() => settle(true)} />
          <Button text="Discard" onClick={() => settle(false)} />
        </div>
      }
    >
      This mail was unsent when the backup was made, and may have gone out since.
    </Notice>
  );
}

export function OutboxSection(): ReactElement {
  const query = useOutboxQuery();

  return (
    <Section title="Outgoing mail">
      <Loaded query={query} skeleton={<Skeleton rows={2} />}>
        {({ outbox }) => (
          <>
            {outbox.smtpConfigured ? (
              <Facts
                facts={{
                  'Waiting to be sent': outbox.queued,
                  'Failed in the last year': outbox.failed,
                  'Last failure': outbox.lastFailure,
                }}
              />
            ) : (
              <Notice tone="warning" title="No mail server is set up">
                Mail is written to the server’s console, and reaches nobody. Ask whoever runs the server to
                set SMTP_URL. Meanwhile, copy invitation links from each person’s page.
              </Notice>
            )}
            {outbox.held > 0 && <HeldMail count={outbox.held} />}
          </>
        )}
      </Loaded>
    </Section>
  );
}

import { Button } from '@blueprintjs/core';
import { EnvelopeIcon } from '@blueprintjs/icons';
import { useEffect, useState, type ReactElement } from 'react';
import type { MailStatus } from '../../apollo/schema.generated';
import { t } from '../../language/t';
import { useRefetch } from '../../live/hooks';
import { Dialog } from '../../ui/dialogs/dialog';
import { Facts } from '../../ui/display/facts';
import { StatusTag, type Tone } from '../../ui/display/status-tag';
import { Empty, Loaded } from '../../ui/feedback/loaded';
import { useFormat } from '../../ui/format';
import { Pager, type Paging } from '../../ui/lists/paging';
import { Table } from '../../ui/lists/table';
import { usePersonMailsQuery, type MailRowFragment } from './mail-table.generated';

const RECHECK_MS = 3000;

const STATUSES: Record<MailStatus, { tone: Tone; label: string }> = {
  QUEUED: { tone: 'accent', label: t('Waiting') },
  SENT: { tone: 'success', label: t('Sent') },
  PRINTED: { tone: 'warning', label: t('Not sent: no mail server') },
  FAILED: { tone: 'danger', label: t('Failed') },
  HELD: { tone: 'neutral', label: t('Held after a restore') },
};

function Status({ mail }: { mail: MailRowFragment }): ReactElement {
  if (mail.status === 'QUEUED' && mail.failure) {
    return <StatusTag tone="warning">{t('Will be retried')}</StatusTag>;
  }
  const { tone, label } = STATUSES[mail.status];
  return <StatusTag tone={tone}>{label}</StatusTag>;
}

export function MailTable({ userId, paging }: { userId: string; paging: Paging }): ReactElement {
  const query = usePersonMailsQuery({ variables: { userId, ...paging.variables } });
  const [open, setOpen] = useState<MailRowFragment>();
  const format = useFormat();
  const refetch = useRefetch();

  // No event tells of a mail's leaving, and whoever has just sent one is watching for it.
  const isLeaving = query.data?.mails.nodes.some((mail) => mail.status === 'QUEUED' && !mail.failure);
  useEffect(() => {
    if (!isLeaving) return;
    const timer = setInterval(() => refetch(['mails']), RECHECK_MS);
    return () => clearInterval(timer);
  }, [isLeaving, refetch]);

  return (
    <Loaded query={query} keepPrevious>
      {({ mails }) => (
        <>
          <Table
            label={t('Mail')}
            rows={mails.nodes}
            rowKey={(mail) => mail.id}
            columns={[
              { header: t('Subject'), cell: (mail) => <bdi>{mail.subject}</bdi> },
              { header: t('To'), cell: (mail) => mail.address },
              {
                header: t('When'),
                cell: (mail) => <span className="nowrap">{format.dateTime(mail.createdAt)}</span>,
              },
              { header: t('Status'), cell: (mail) => <Status mail={mail} /> },
              {
                header: t('Actions'),
                kind: 'actions',
                cell: (mail) => <Button size="small" text={t('Read')} onClick={() => setOpen(mail)} />,
              },
            ]}
            empty={<Empty icon={<EnvelopeIcon />} title={t('No mail in the last year')} />}
          />
          <Pager paging={paging} of={mails} />
          {open && (
            <Dialog title={open.subject} onClose={() => setOpen(undefined)}>
              <div className="stack">
                <Facts
                  facts={{
                    [t('To')]: open.address,
                    [t('Status')]: <Status mail={open} />,
                    [t('Last failure')]: open.failure,
                  }}
                />
                <div className="prose">{open.body}</div>
                <div className="muted small">{t('Links that open an account are never shown here.')}</div>
              </div>
            </Dialog>
          )}
        </>
      )}
    </Loaded>
  );
}

import { Button } from '@blueprintjs/core';
import { ShieldIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { t } from '../../../language/t';
import { useRefetch } from '../../../live/hooks';
import { useConfirm } from '../../../ui/dialogs/confirm';
import { StatusTag } from '../../../ui/display/status-tag';
import { Empty, Loaded } from '../../../ui/feedback/loaded';
import { Notice } from '../../../ui/feedback/notice';
import { toast } from '../../../ui/feedback/toast';
import { useFormat } from '../../../ui/format';
import { LinkButton } from '../../../ui/inputs/link-button';
import { Section } from '../../../ui/layout/page';
import { Pager, usePaging } from '../../../ui/lists/paging';
import { REVIEW_FIELDS } from '../live/stream';
import {
  useMessageReportDismissMutation,
  useMessageReportUpholdMutation,
  useMessageReportsQuery,
  type ReportFragment,
} from './review.generated';
import { HIDE_QUESTION, ReviewedMessage } from './reviewed-message';

export function ReportList({ settled }: { settled: boolean }): ReactElement {
  const paging = usePaging(20);
  const query = useMessageReportsQuery({ variables: { settled, ...paging.variables } });
  return (
    <Loaded query={query}>
      {({ messageReports }) => (
        <>
          {messageReports.totalCount === 0 && (
            <Section>
              <Empty
                icon={<ShieldIcon />}
                title={settled ? t('No report has been settled yet') : t('No reports to review')}
              >
                {t('Anyone can report a message from its menu. Admins then get an email.')}
              </Empty>
            </Section>
          )}
          {messageReports.nodes.map((report) => (
            <ReportCard key={report.id} report={report} />
          ))}
          <Pager paging={paging} of={messageReports} />
        </>
      )}
    </Loaded>
  );
}

function ReportCard({ report }: { report: ReportFragment }): ReactElement {
  const { id, status, message, thread, reporter, reason, reportedText, resolvedBy, resolvedAt } = report;
  const format = useFormat();
  const refetch = useRefetch();
  const [dismissReport] = useMessageReportDismissMutation({ variables: { id } });
  const [upholdReport] = useMessageReportUpholdMutation({ variables: { id } });
  const confirm = useConfirm();

  async function settle(mutate: () => Promise<unknown>, outcome: string): Promise<void> {
    // A refusal means that another admin was first, so the list is out of date then too.
    await mutate().finally(() => refetch(REVIEW_FIELDS));
    toast.success(outcome);
  }

  async function uphold(): Promise<void> {
    // Where its sender has deleted the message, there is only the report to settle.
    if (message.removal || (await confirm(HIDE_QUESTION))) await settle(upholdReport, t('Report upheld'));
  }

  return (
    <Section
      title={thread?.title ?? t('A chat among staff')}
      description={t('Reported by {reporter}, {when}', {
        reporter: reporter.name,
        when: format.dateTime(report.createdAt),
      })}
      actions={
        thread && <LinkButton to={`/chat-review/${thread.id}?at=${message.seq}`} text={t('Read the chat')} />
      }
    >
      <ReviewedMessage message={message} />
      {reportedText !== message.text && (
        <Notice tone="warning" title={t('When it was reported, it said')}>
          <div className="prose">{reportedText}</div>
        </Notice>
      )}
      {reason && (
        <Notice title={t('Why it was reported')}>
          <div className="prose">{reason}</div>
        </Notice>
      )}
      {resolvedAt ? (
        <div className="row muted small">
          <StatusTag tone={status === 'HIDDEN' ? 'danger' : 'neutral'}>
            {status === 'HIDDEN' ? t('Upheld') : t('Dismissed')}
          </StatusTag>
          {t('by {name}, {when}', { name: resolvedBy?.name, when: format.dateTime(resolvedAt) })}
        </div>
      ) : (
        <div className="row">
          <Button intent="danger" text={message.removal ? t('Uphold') : t('Hide message')} onClick={uphold} />
          <Button text={t('Dismiss')} onClick={() => settle(dismissReport, t('Report dismissed'))} />
        </div>
      )}
    </Section>
  );
}

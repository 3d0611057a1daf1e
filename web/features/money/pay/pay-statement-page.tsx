import { Button } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { useViewer } from '../../../apollo/viewer';
import { t } from '../../../language/t';
import { formatDay, useFormat } from '../../../ui/format';
import { Page, Section } from '../../../ui/layout/page';
import { RecordPage } from '../../../ui/layout/record-page';
import { LinesTable } from '../lines-table';
import { MarkPaidDialog } from './mark-paid-dialog';
import { PaidTag } from './paid-tag';
import {
  usePayStatementQuery,
  usePayStatementsMarkPaidMutation,
  type ListedPayStatementFragment,
} from './pay.generated';

export function PayStatementPage(): ReactElement {
  const { id = '' } = useParams();
  const query = usePayStatementQuery({ variables: { id } });
  const manages = useViewer().can('MONEY_MANAGE');
  const format = useFormat();
  const back = manages
    ? { to: '/money/pay', label: t('Pay statements') }
    : { to: '/pay', label: t('Your pay') };

  return (
    <RecordPage
      kind={t('Pay statement')}
      notFound={t('This pay statement was not found')}
      query={query}
      record={query.data?.payStatement}
      back={back}
    >
      {(statement) => (
        <Page
          title={t('Pay through {date}', { date: formatDay(statement.through) })}
          tags={<PaidTag paidOn={statement.paidOn} />}
          description={t('{teacherName}, closed on {date}', {
            teacherName: statement.teacherName,
            date: format.date(statement.closedAt),
          })}
          layout="narrow"
          back={back}
          actions={manages && <PaidButton statement={statement} />}
        >
          <Section flush>
            <LinesTable lines={statement.lines} sums={{ [t('Total')]: statement.total }} />
          </Section>
        </Page>
      )}
    </RecordPage>
  );
}

function PaidButton({ statement }: { statement: ListedPayStatementFragment }): ReactElement {
  const [marking, setMarking] = useState(false);
  const [unmark] = usePayStatementsMarkPaidMutation({ variables: { ids: [statement.id], paidOn: null } });
  return (
    <>
      {statement.paidOn ? (
        <Button text={t('Mark as not paid')} onClick={() => unmark()} />
      ) : (
        <Button intent="primary" text={t('Mark as paid')} onClick={() => setMarking(true)} />
      )}
      {marking && <MarkPaidDialog statements={[statement]} onClose={() => setMarking(false)} />}
    </>
  );
}

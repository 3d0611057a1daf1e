import type { ReactElement } from 'react';
import { useViewer } from '../../../apollo/viewer';
import { t } from '../../../language/t';
import { useRefetch, useStreamEvents } from '../../../live/hooks';
import { Empty, Loaded, Skeleton } from '../../../ui/feedback/loaded';
import { formatDay } from '../../../ui/format';
import { Page, Section } from '../../../ui/layout/page';
import { Item, ItemList } from '../../../ui/lists/item-list';
import { Pager, usePaging } from '../../../ui/lists/paging';
import { Amount } from '../amount';
import { useSchoolToday } from '../days';
import { OpenPayLines } from './open-pay-lines';
import { PaidTag } from './paid-tag';
import { usePayStatementsQuery } from './pay.generated';

const PAGE_SIZE = 12;

export function OwnPayPage(): ReactElement {
  const teacherId = useViewer().id;
  const today = useSchoolToday();
  const paging = usePaging(PAGE_SIZE);
  const query = usePayStatementsQuery({ variables: { teacherId, ...paging.variables } });
  const refetch = useRefetch();
  // An approval changes what has been earned, though it changes no record of money.
  useStreamEvents('summaryEvents', () => refetch(['payRunPreview']));

  return (
    <Page title={t('Your pay')}>
      <div className="columns">
        <Section
          flush
          title={t('This month so far')}
          description={t('All that is approved and on no statement yet')}
        >
          <OpenPayLines teacherId={teacherId} through={today} />
        </Section>
        <Section flush className="money-card" title={t('Statements')}>
          <Loaded query={query} keepPrevious skeleton={<Skeleton rows={2} />}>
            {({ payStatements }) => (
              <>
                {payStatements.totalCount === 0 && <Empty title={t('No statements yet')} />}
                <ItemList>
                  {payStatements.nodes.map(({ id, total, through, paidOn }) => (
                    <Item
                      key={id}
                      to={`/pay/${id}`}
                      title={<Amount of={total} />}
                      detail={t('Through {date}', { date: formatDay(through) })}
                      end={<PaidTag paidOn={paidOn} />}
                    />
                  ))}
                </ItemList>
                <Pager paging={paging} of={payStatements} />
              </>
            )}
          </Loaded>
        </Section>
      </div>
    </Page>
  );
}

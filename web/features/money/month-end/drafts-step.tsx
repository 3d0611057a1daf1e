import { useApolloClient } from '@apollo/client/react';
import { Button } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import { t } from '../../../language/t';
import { useConfirm } from '../../../ui/dialogs/confirm';
import { Empty, Loaded, Skeleton } from '../../../ui/feedback/loaded';
import { formatDay } from '../../../ui/format';
import { Section } from '../../../ui/layout/page';
import { SearchFilter, useUrlFilters } from '../../../ui/lists/filters';
import { Pager, usePaging } from '../../../ui/lists/paging';
import { Table } from '../../../ui/lists/table';
import { Amount, formatTotals, type Money } from '../amount';
import { useInvoicesQuery } from '../invoices/invoice-list.generated';
import { sumByCurrency } from '../sum-by-currency';
import { useSaved } from '../use-saved';
import {
  DraftsToIssueDocument,
  useDraftSummaryQuery,
  useInvoicesDraftMutation,
  type DraftsToIssueQuery,
} from './month-end.generated';
import type { Draft, Issuing } from './use-issuing';

const PAGE_SIZE = 20;

type IssueDrafts = (drafts: readonly Draft[], totals: readonly Money[]) => Promise<void>;

export function DraftsStep({ through, issuing }: { through: string; issuing: Issuing }): ReactElement {
  const summary = useDraftSummaryQuery();
  const count = summary.data?.invoices.totalCount ?? 0;
  const totals = summary.data?.draftTotals ?? [];
  const draftedThrough = summary.data?.invoices.nodes[0]?.through;
  const [draftInvoices, { loading: isDrafting }] = useInvoicesDraftMutation({ fetchPolicy: 'no-cache' });
  const readEveryDraft = useEveryDraft();
  const confirm = useConfirm();
  const saved = useSaved();

  async function draft(): Promise<void> {
    const made = (await draftInvoices({ variables: { through } })).data?.invoicesDraft.length ?? 0;
    issuing.forgetRefusals();
    saved(
      made > 0
        ? t('{count, plural, one {# invoice} other {# invoices}} drafted', { count: made })
        : t('Nothing is left to bill through {date}', { date: formatDay(through) }),
    );
  }

  const issue: IssueDrafts = async (drafts, sums) => {
    const confirmed = await confirm({
      title: t('Issue {count, plural, one {# invoice} other {# invoices}}?', { count: drafts.length }),
      message: t('That bills {sums}. Each payer is mailed a PDF. An issued invoice can only be voided.', {
        sums: formatTotals(sums),
      }),
      confirmLabel: t('Issue'),
    });
    if (confirmed) await issuing.issue(drafts);
  };

  return (
    <Section
      flush
      className="money-card"
      title={t('2. Invoices')}
      description={
        draftedThrough &&
        t('{count, plural, one {# draft} other {# drafts}} through {date}: {totals}', {
          count,
          date: formatDay(draftedThrough),
          totals: formatTotals(totals),
        })
      }
      actions={
        <>
          <Button
            intent={count > 0 ? 'none' : 'primary'}
            text={count > 0 ? t('Draft again') : t('Draft invoices')}
            disabled={isDrafting}
            onClick={draft}
          />
          {count > 0 && (
            <Button
              intent="primary"
              text={t('Issue all')}
              disabled={isDrafting}
              onClick={async () => issue(await readEveryDraft(), totals)}
            />
          )}
        </>
      }
    >
      <Loaded query={summary} skeleton={<Skeleton rows={2} />}>
        {() =>
          count > 0 ? (
            <DraftsTable onIssue={issue} />
          ) : (
            <Empty title={t('No drafts')}>
              {t('Drafting gathers all that is unbilled. Nobody sees a draft until you issue it.')}
            </Empty>
          )
        }
      </Loaded>
    </Section>
  );
}

/** All pages are read before the first draft is issued, so the count that is confirmed is the count that goes out. */
function useEveryDraft(): () => Promise<Draft[]> {
  const client = useApolloClient();
  async function readFrom(after?: string | null): Promise<Draft[]> {
    const { data } = await client.query<DraftsToIssueQuery>({
      query: DraftsToIssueDocument,
      variables: { after },
      fetchPolicy: 'no-cache',
    });
    if (!data) return [];
    const { nodes, pageInfo } = data.invoices;
    return [...nodes, ...(pageInfo.hasNextPage ? await readFrom(pageInfo.endCursor) : [])];
  }
  return () => readFrom();
}

function DraftsTable({ onIssue }: { onIssue: IssueDrafts }): ReactElement {
  const filters = useUrlFilters({ search: '' });
  const paging = usePaging(PAGE_SIZE);
  const query = useInvoicesQuery({ variables: { status: 'DRAFT', ...filters.values, ...paging.variables } });
  const [keys, setKeys] = useState<string[]>([]);
  const chosen = query.data?.invoices.nodes.filter(({ id }) => keys.includes(id)) ?? [];

  return (
    <div>
      <div className="row spread money-card-search">
        <SearchFilter label={t('Search by payer')} {...filters.bind('search')} />
        {chosen.length > 0 && (
          <Button
            text={t('Issue {count} chosen', { count: chosen.length })}
            onClick={() => onIssue(chosen, sumByCurrency(chosen.map(({ total }) => total)))}
          />
        )}
      </div>
      <Loaded query={query} keepPrevious>
        {({ invoices }) => (
          <div>
            <Table
              label={t('Drafts')}
              rows={invoices.nodes}
              rowKey={({ id }) => id}
              rowLink={({ id }) => `/invoices/${id}`}
              selection={{
                keys,
                onChange: setKeys,
                label: ({ payerName }) => t('Choose the draft for {payerName}', { payerName }),
              }}
              columns={[
                { header: t('Payer'), cell: ({ payerName }) => payerName },
                { header: t('Total'), kind: 'number', cell: ({ total }) => <Amount of={total} /> },
              ]}
              empty={<Empty title={t('No draft matches')} />}
            />
            <Pager paging={paging} of={invoices} />
          </div>
        )}
      </Loaded>
    </div>
  );
}

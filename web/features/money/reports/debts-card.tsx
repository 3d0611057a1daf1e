import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { BACKGROUND } from '../../../apollo/request-link';
import { formatList } from '../../../language/formats';
import { t } from '../../../language/t';
import { Section } from '../../../ui/layout/page';
import { Item, ItemList } from '../../../ui/lists/item-list';
import { Amount, formatMoney } from '../amount';
import { useAgedDebtsQuery } from './money-reports.generated';

const MOST_SHOWN = 5;

/** On an accountant's Today, while something is owed. The longest overdue comes first. */
export function DebtsCard(): ReactElement | null {
  const { data } = useAgedDebtsQuery({ variables: { first: MOST_SHOWN }, context: BACKGROUND });
  if (!data?.agedDebts.nodes.length) return null;
  const total = formatList(data.agedDebtTotals.map((totals) => formatMoney(totals.total)));
  return (
    <Section
      flush
      title={t('{total} owed', { total })}
      actions={<Link to="/money/debts">{t('See all')}</Link>}
    >
      <ItemList>
        {data.agedDebts.nodes.map(({ payer, total: owed }) => (
          <Item
            key={`${payer.id} ${owed.currency}`}
            to={`/money/payers/${payer.id}`}
            title={payer.name}
            end={<Amount of={owed} />}
          />
        ))}
      </ItemList>
    </Section>
  );
}

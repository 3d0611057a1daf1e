import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { locale } from '../../../language/current';
import { t } from '../../../language/t';
import { Figures } from '../../../ui/display/facts';
import { Loaded, Skeleton } from '../../../ui/feedback/loaded';
import { Section } from '../../../ui/layout/page';
import { useSummaryCountsQuery } from '../live.generated';
import { countOf, UNAPPROVED, type Counts } from '../statuses';
import { VIEWS } from './views';

const SHOWN = ['submitted', 'reviewed', 'missing', 'rejected'];

export function QueueCard(): ReactElement {
  const query = useSummaryCountsQuery({
    variables: { filter: { scope: 'OVERSEEN', statuses: UNAPPROVED, locked: false } },
  });
  return (
    <Section title={t('Review queue')} actions={<Link to="/queue">{t('Open the queue')}</Link>}>
      <Loaded query={query} skeleton={<Skeleton rows={2} />}>
        {({ summaryCounts }) => <Figures figures={figuresOf(summaryCounts)} />}
      </Loaded>
    </Section>
  );
}

function figuresOf(counts: Counts): Record<string, ReactElement> {
  const figures: Record<string, ReactElement> = {};
  for (const { value, label, statuses } of VIEWS.filter((view) => SHOWN.includes(view.value))) {
    const count = countOf(counts, statuses)?.toLocaleString(locale);
    figures[label] = (
      <Link to={`/queue?status=${value}`} aria-label={`${label}: ${count}`}>
        {count}
      </Link>
    );
  }
  return figures;
}

import { Suspense, type ReactElement } from 'react';
import { t } from '../../language/t';
import { Skeleton } from '../../ui/feedback/loaded';
import { Section } from '../../ui/layout/page';
import { lazyComponent } from '../../ui/lazy-component';
import type { Bar, BarsProps } from './bars';

const MOST_BARS = 10;

// The chart library is heavier than the rest of the page, and must not hold up the table.
const Bars = lazyComponent(() => import('./bars').then((module) => module.Bars));

const lengthOf = ({ values }: Bar): number => values.reduce((total, value) => total + value, 0);

/** The largest of a table's rows as bars. A single row has nothing to be compared with, and gets no chart. */
export function Chart({ title, bars, ...props }: BarsProps): ReactElement | null {
  if (bars.length < 2) return null;
  const largest = bars.toSorted((one, other) => lengthOf(other) - lengthOf(one)).slice(0, MOST_BARS);
  const legend = Object.entries(props.series).map(([name, colour]) => (
    <span key={name} className="report-legend muted small" data-colour={colour}>
      {name}
    </span>
  ));

  return (
    <Section
      title={title}
      description={
        bars.length > MOST_BARS &&
        t('The largest {mostBars} of {count}', { mostBars: MOST_BARS, count: bars.length })
      }
      actions={legend}
    >
      <Suspense fallback={<Skeleton rows={3} />}>
        <Bars title={title} bars={largest} {...props} />
      </Suspense>
    </Section>
  );
}

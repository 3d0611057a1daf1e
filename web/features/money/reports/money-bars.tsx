import type { ReactElement } from 'react';
import { t } from '../../../language/t';
import { Amount, type Money } from '../amount';
import './money-bars.css';

const SERIES_LABELS = { income: t('Income'), pay: t('Pay') };
type Series = keyof typeof SERIES_LABELS;

interface BarGroup {
  label: string;
  /** By the name of their series, all in the chart's one currency. */
  bars: Partial<Record<Series, Money>>;
}

/** The one use of an amount as a float: it sizes a bar, and is never shown. */
export function barLength({ amount }: Money): number {
  return Math.max(Number(amount), 0);
}

/** Bars with their exact amounts beside them, so that a phone or a screen reader needs no tooltip. */
export function MoneyBars({ groups }: { groups: readonly BarGroup[] }): ReactElement {
  const longest = Math.max(...groups.flatMap(({ bars }) => Object.values(bars).map(barLength)));
  return (
    <dl className="money-bars">
      {groups.map(({ label, bars }, position) => (
        <div key={position}>
          <dt>{label}</dt>
          {Object.entries(bars).map(([series, amount]) => (
            <dd key={series} data-series={series}>
              <span
                className="money-bar"
                style={{ inlineSize: `${longest && (barLength(amount) / longest) * 100}%` }}
              />
              <span className="visually-hidden">{SERIES_LABELS[series as Series]}</span>
              <Amount of={amount} />
            </dd>
          ))}
        </div>
      ))}
    </dl>
  );
}

export function Legend({ series }: { series: readonly Series[] }): ReactElement[] {
  return series.map((name) => (
    <span key={name} className="money-legend muted small" data-series={name}>
      <span className="money-bar" />
      {SERIES_LABELS[name]}
    </span>
  ));
}

import type { ReactElement } from 'react';
import { Bar as Series, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from 'recharts';
import { formatNumber } from '../../language/formats';
import { useNarrowerThan } from '../../ui/layout/breakpoints';

const ROW_HEIGHT = 42;
const AXIS_HEIGHT = 36;
const MOST_LETTERS = { phone: 44, wide: 80 };
const AXIS = { axisLine: false, tickLine: false, tick: { fill: 'var(--text-muted)' } };
const COLOURS = { accent: 'var(--chart-main)', warning: 'var(--chart-warning)' };

export interface Bar {
  label: string;
  /** One for each series. */
  values: number[];
}

export interface BarsProps {
  title: string;
  series: Record<string, keyof typeof COLOURS>;
  bars: readonly Bar[];
  format?: (value: number) => string;
}

export function Bars({ title, series, bars, format = formatNumber }: BarsProps): ReactElement {
  // The chart lays itself out from the left whatever the page does, so its axes are turned here.
  const mirrored = document.dir === 'rtl';
  const letters = MOST_LETTERS[useNarrowerThan('sm') ? 'phone' : 'wide'];

  // By position, since two people may share a name. The spaces must not break, or the label would wrap.
  function labelAt(position: number): string {
    const label = (bars[position]?.label ?? '').replaceAll(' ', '\u00A0');
    return label.length > letters ? `${label.slice(0, letters - 1)}…` : label;
  }

  return (
    <div className="report-chart" dir="ltr">
      <BarChart
        responsive
        layout="vertical"
        aria-label={title}
        data={bars.map((bar, position) => ({ ...bar, position }))}
        width="100%"
        height={bars.length * ROW_HEIGHT + AXIS_HEIGHT}
        margin={{ top: 8, left: 2, right: 2 }}
        barSize={14}
      >
        <CartesianGrid horizontal={false} stroke="var(--border)" />
        <XAxis
          type="number"
          reversed={mirrored}
          allowDecimals={false}
          interval="preserveStartEnd"
          tickFormatter={format}
          {...AXIS}
        />
        {/* Each name stands above its bar, where it has the chart's whole width. */}
        <YAxis
          type="category"
          dataKey="position"
          orientation={mirrored ? 'right' : 'left'}
          interval={0}
          mirror
          tickSize={0}
          tickMargin={0}
          tickFormatter={labelAt}
          {...AXIS}
          tick={{ fill: 'var(--text)', dy: -17 }}
        />
        <Tooltip
          isAnimationActive={false}
          cursor={{ fill: 'var(--surface-hover)' }}
          contentStyle={{ background: 'var(--surface-raised)', borderColor: 'var(--border)' }}
          itemStyle={{ color: 'var(--text)' }}
          labelFormatter={(position) => bars[Number(position)]?.label}
          formatter={(value) => format(Number(value))}
        />
        {Object.entries(series).map(([name, colour], index) => (
          <Series
            key={name}
            name={name}
            dataKey={`values.${index}`}
            stackId="all"
            fill={COLOURS[colour]}
            isAnimationActive={false}
          />
        ))}
      </BarChart>
    </div>
  );
}

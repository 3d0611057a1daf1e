import type { ReactElement } from 'react';
import { locale } from '../../language/current';
import { formatList } from '../../language/formats';
import './money.css';

export interface Money {
  /** Stays the text that the api wrote: a float would not be exact. */
  amount: string;
  currency: string;
}

/** 1,200.50 AED, with as many decimals as the api wrote. `Intl` reads the text exactly. */
export function formatMoney({ amount, currency }: Money): string {
  const minimumFractionDigits = amount.split('.')[1]?.length ?? 0;
  const figure = new Intl.NumberFormat(locale, { minimumFractionDigits }).format(amount as `${number}`);
  return `${figure.replace('-', '−')}\u00A0${currency}`;
}

/** One amount for each currency, in a sentence. */
export function formatTotals(totals: readonly Money[]): string {
  return formatList(totals.map(formatMoney));
}

export function isZero({ amount }: Money): boolean {
  return !/[1-9]/.test(amount);
}

export function isNegative({ amount }: Money): boolean {
  return amount.startsWith('-');
}

export function withoutSign({ amount, currency }: Money): Money {
  return { amount: amount.replace('-', ''), currency };
}

export function Amount({ of }: { of: Money }): ReactElement {
  return (
    <bdi className="amount" dir="ltr">
      {formatMoney(of)}
    </bdi>
  );
}

import type { ReactElement } from 'react';
import './money.css';

export interface Money {
  /** Stays the text that the api wrote: a float would not be exact. */
  amount: string;
  currency: string;
}

/** 1200.50 as 1,200.50. */
function groupDigits(amount: string): string {
  return amount.replace(/\d+/, (whole) => whole.replaceAll(/\B(?=(\d{3})+$)/g, ','));
}

export function formatMoney({ amount, currency }: Money): string {
  return `${groupDigits(amount).replace('-', '−')}\u00A0${currency}`;
}

/** One amount for each currency, in a sentence. */
export function formatTotals(totals: readonly Money[]): string {
  return totals.map(formatMoney).join(' and ');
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

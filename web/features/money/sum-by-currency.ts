import Big from 'big.js';
import type { Money } from './amount';

/** One exact sum for each currency, with that currency's digits. */
export function sumByCurrency(amounts: readonly Money[]): Money[] {
  const sums = new Map<string, string>();
  for (const { amount, currency } of amounts) {
    const digits = amount.split('.')[1]?.length ?? 0;
    sums.set(currency, new Big(sums.get(currency) ?? 0).plus(amount).toFixed(digits));
  }
  return [...sums].map(([currency, amount]) => ({ amount, currency }));
}

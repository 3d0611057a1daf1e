import { expect, test } from 'vitest';
import { formatMoney } from '../../../web/features/money/amount';
import { amountIn, PERCENT } from '../../../web/features/money/amount-spelling';
import { sumByCurrency } from '../../../web/features/money/sum-by-currency';

test.each([
  ['1200.5', 'AED', '1200.5'],
  ['1,200.50', 'AED', '1200.50'],
  ['1,200', 'AED', '1200'],
  ['1,20,000.50', 'INR', '120000.50'],
  ['1 200,50', 'EUR', '1200.50'],
  ['1.200,50', 'EUR', '1200.50'],
  ['12,5', 'EUR', '12.5'],
  ['١٬٢٠٠٫٥٠', 'AED', '1200.50'],
  ['7.125', 'KWD', '7.125'],
  ['٧٫١٢٥', 'KWD', '7.125'],
  ['−50 AED', 'AED', '-50'],
  ['.5', '', '0.5'],
  [' ', 'AED', ''],
])('%s in %s is read as %s', (typed, currency, value) => {
  expect(amountIn(currency).read(typed)).toEqual({ value });
});

test.each([
  ['7,125', 'KWD'],
  ['1.200', 'EUR'],
  ['0,500', 'AED'],
  ['1,2,3', 'AED'],
  ['12 50', 'AED'],
  ['1e3', 'AED'],
  ['50 USD', 'AED'],
  ['AED', 'AED'],
  ['-', 'AED'],
])('%s in %s is refused', (typed, currency) => {
  expect(amountIn(currency).read(typed)).toHaveProperty('problem');
});

test('a percentage may have a comma and its sign', () => {
  expect(PERCENT.read('7,5 %')).toEqual({ value: '7.5' });
  expect(PERCENT.read('five')).toHaveProperty('problem');
});

test('amounts are shown and added digit for digit, and never across currencies', () => {
  const sums = sumByCurrency([
    { amount: '0.10', currency: 'AED' },
    { amount: '-1234.567', currency: 'KWD' },
    { amount: '90071992547409.91', currency: 'AED' },
  ]);
  expect(sums.map(formatMoney)).toEqual(['90,071,992,547,410.01\u00A0AED', '−1,234.567\u00A0KWD']);
});

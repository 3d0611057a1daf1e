import Big from 'big.js';
import currencyCodes from 'currency-codes';
import { z } from 'zod';
import { msg } from '../../../languages/server';
import { problem } from '../../platform/problems';
import { badField } from '../../platform/refusals';

// Outside this file an amount is a whole number of its currency's smallest unit, so adding amounts is exact.

/** Keeps every sum far inside the whole numbers that JavaScript holds exactly. */
const MAX_UNITS = 1e12;

/** ISO 4217's digits, which unlike the runtime's do not change with an upgrade. */
const DIGITS = new Map(currencyCodes.data.map(({ code, digits }) => [code, digits]));

export const currencyShape = z
  .string()
  .trim()
  .toUpperCase()
  .refine(
    (code) => DIGITS.has(code),
    problem(msg('Choose a currency by its three-letter code, such as AED.')),
  );

export const decimalShape = z
  .string()
  .trim()
  .regex(/^-?\d{1,20}(\.\d{1,20})?$/, problem(msg('Enter an amount, such as 262.50.')));

export const moneyShape = z.object({ amount: z.string(), currency: z.string() }).meta({ id: 'Money' });
export type Money = z.infer<typeof moneyShape>;

/** Refuses, on the field `amount`, one that the currency cannot express. */
export function toUnits({ amount, currency }: Money): number {
  const digits = digitsOf(currency);
  const units = new Big(amount).times(10 ** digits);
  if (!units.round().eq(units)) {
    throw badField(
      'amount',
      digits === 0
        ? msg('{currency} has no decimals.', { currency })
        : msg('{currency} has {digits} decimals at most.', { currency, digits }),
    );
  }
  if (units.abs().gt(MAX_UNITS)) throw badField('amount', msg('This amount is too large.'));
  return units.toNumber();
}

export function toMoney(units: number, currency: string): Money {
  const digits = digitsOf(currency);
  return { amount: new Big(units).div(10 ** digits).toFixed(digits), currency };
}

/** `units` times `part` over `whole`, rounded once, half away from zero. */
export function shareOf(units: number, part: number | string, whole: number): number {
  const share = new Big(units).times(part).div(whole).round(0, Big.roundHalfUp);
  return share.eq(0) ? 0 : share.toNumber();
}

export function taxOn(units: number, percent: string): number {
  return shareOf(units, percent, 100);
}

export function sumOf(lines: readonly { amount: number }[]): number {
  return lines.reduce((sum, line) => sum + line.amount, 0);
}

function digitsOf(currency: string): number {
  return DIGITS.get(currency) ?? 2;
}

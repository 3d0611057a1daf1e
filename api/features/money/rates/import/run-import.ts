import type { Request } from 'express';
import type { Insertable } from 'kysely';
import { z } from 'zod';
import { dayText } from '../../../../../languages/dates';
import { msg, requestedLanguage, translate, type Text } from '../../../../../languages/server';
import type { Actor } from '../../../../platform/access/permissions';
import type { Transaction, Write } from '../../../../platform/actions/transaction';
import { chunksOf } from '../../../../platform/chunks';
import type { Db } from '../../../../platform/db/database';
import { isAnyOf } from '../../../../platform/db/expressions';
import type { Tables } from '../../../../platform/db/tables';
import { groupBy } from '../../../../platform/group-by';
import { shorten } from '../../../../platform/sheets/cells';
import {
  importReportShape,
  lineReportShape,
  type ImportChoices,
  type LineReport,
} from '../../../../platform/sheets/import-shapes';
import { Questions } from '../../../../platform/sheets/questions';
import { readImport } from '../../../../platform/sheets/read-import';
import { reportOn, type Unworded } from '../../../../platform/sheets/report';
import { dayOf } from '../../../../platform/time';
import { sentences } from '../../../../platform/sheets/words';
import { toMoney } from '../../amounts';
import { publishMoney } from '../../publish';
import { lockBooks } from '../../settings';
import type { RateRow } from '../book';
import { RATES } from './format';
import { readRates, type LineRate, type RateLine } from './read-rates';

const ROWS_PER_INSERT = 1000;
const LONGEST_NAME = 200;
const EVERYONE = { FEE: msg('All students'), PAY: msg('All teachers') };

export const ratesReportShape = importReportShape.extend({
  rows: z.array(lineReportShape.extend({ batch: z.string().nullable() })),
});
type RatesReport = z.infer<typeof ratesReportShape>;

type Price = Pick<RateRow, 'amount' | 'currency' | 'basis'>;

type Verdict = Pick<Unworded<LineReport>, 'outcome' | 'message' | 'warning'>;

interface Plan {
  rows: (Verdict & { line: number; name: Text; batch: string | null })[];
  toStore: Insertable<Tables['moneyRates']>[];
}

interface Call {
  db: Db;
  actor: Actor;
  now: string;
  write: Write;
  request: Request;
}

export async function importRates(
  { db, actor, now, write, request }: Call,
  bytes: Buffer,
  choices: ImportChoices,
): Promise<RatesReport> {
  const language = requestedLanguage(request);
  const file = await readImport(bytes, RATES, choices, language);
  const questions = new Questions(choices.answers, language);
  const lines = await readRates(db, file.lines, questions, dayOf(now, actor.school.timeZone));
  if (!choices.dryRun) questions.assertAnswered();
  const { rows } = choices.dryRun ? await planRates(db, lines) : await write((tx) => storeRates(tx, lines));
  return reportOn(
    file,
    rows.map((row) => ({ ...row, name: translate(row.name, language) })),
    questions,
  );
}

async function storeRates(tx: Transaction, lines: readonly RateLine[]): Promise<Plan> {
  await lockBooks(tx);
  const plan = await planRates(tx.db, lines);
  for (const rates of chunksOf(plan.toStore, ROWS_PER_INSERT)) {
    await tx.db
      .insertInto('moneyRates')
      .values(rates)
      .onConflict((existing) =>
        existing.constraint('money_rates_one_a_day').doUpdateSet((row) => ({
          basis: row.ref('excluded.basis'),
          amount: row.ref('excluded.amount'),
          currency: row.ref('excluded.currency'),
        })),
      )
      .execute();
  }
  if (plan.toStore.length > 0) await publishMoney(tx);
  return plan;
}

async function planRates(db: Db, lines: readonly RateLine[]): Promise<Plan> {
  const personIds = lines.flatMap((line) => ('rate' in line ? (line.rate.person?.id ?? []) : []));
  const stored = await db
    .selectFrom('moneyRates')
    .selectAll()
    .where((where) => where.or([where('personId', 'is', null), isAnyOf('personId', personIds)]))
    .orderBy('fromDate', 'desc')
    .execute();
  const byScope = groupBy(stored, scopeOf);
  const claims = new Map<string, number>();
  const toStore: Plan['toStore'] = [];

  function planLine(given: RateLine): Plan['rows'][number] {
    const { line } = given;
    if ('refusal' in given) {
      const name = shorten(given.typedName, LONGEST_NAME);
      return { line, name, batch: null, outcome: 'refused', message: given.refusal, warning: false };
    }
    const { person, batch, kind, basis, amount, currency, fromDate } = given.rate;
    const values = {
      kind,
      personId: person?.id ?? null,
      batchId: batch?.id ?? null,
      basis,
      amount,
      currency,
      fromDate,
    };
    const shown = { line, name: person?.name ?? EVERYONE[kind], batch: batch?.name ?? null };

    const claim = `${scopeOf(values)} ${fromDate}`;
    if (claims.has(claim)) {
      const message = msg(
        'This is a duplicate: line {line} sets a rate for the same people from the same day.',
        { line: claims.get(claim) },
      );
      return { ...shown, outcome: 'refused', message, warning: false };
    }
    claims.set(claim, line);

    const inForce = byScope.get(scopeOf(values))?.find((rate) => rate.fromDate <= fromDate);
    const verdict = compare(given.rate, inForce);
    if (verdict.outcome !== 'unchanged') toStore.push(values);
    return { ...shown, ...verdict };
  }
  return { rows: lines.map(planLine), toStore };
}

/** A line without a date that repeats the rate in force adds nothing, on whatever day the file is imported again. */
function compare(rate: LineRate, inForce: RateRow | undefined): Verdict {
  const isSameDay = inForce?.fromDate === rate.fromDate;
  const isSamePrice =
    inForce?.amount === rate.amount && inForce.currency === rate.currency && inForce.basis === rate.basis;
  if (isSamePrice && (isSameDay || !rate.isDated)) {
    return { outcome: 'unchanged', message: describe(inForce), warning: false };
  }
  if (!inForce || !isSameDay) return { outcome: 'created', message: describe(rate), warning: false };
  const correction = msg('It corrects {price} from the same day.', { price: priceOf(inForce) });
  return { outcome: 'updated', message: sentences(describe(rate), correction), warning: true };
}

function describe(rate: Price & Pick<RateRow, 'kind' | 'fromDate'>): Text {
  const values = { price: priceOf(rate), day: dayText(rate.fromDate) };
  return rate.kind === 'FEE'
    ? msg('A fee of {price}, from {day}.', values)
    : msg('Pay of {price}, from {day}.', values);
}

function priceOf({ amount: units, currency, basis }: Price): Text {
  const values = { amount: `${currency} ${toMoney(units, currency).amount}` };
  if (basis === 'PER_HOUR') return msg('{amount} per hour', values);
  return basis === 'PER_MONTH' ? msg('{amount} per month', values) : msg('{amount} per meeting', values);
}

function scopeOf({ kind, personId, batchId }: Pick<RateRow, 'kind' | 'personId' | 'batchId'>): string {
  return `${kind} ${personId} ${batchId}`;
}

import currencyCodes from 'currency-codes';
import { msg, type Text } from '../../../../../languages/server';
import type { Db } from '../../../../platform/db/database';
import { mapYielding } from '../../../../platform/map-yielding';
import { Refusal, badInput } from '../../../../platform/refusals';
import { dateReader } from '../../../../platform/sheets/dates';
import type { Questions } from '../../../../platform/sheets/questions';
import type { Line } from '../../../../platform/sheets/read-import';
import { quote } from '../../../../platform/sheets/report';
import type { MoneyKind } from '../../tables';
import type { RateRow } from '../book';
import { unitsOfRate } from '../rates';
import { amountReader, currencyNamed } from './amounts';
import { BASES, KINDS, valueMeant, type Field } from './format';
import { Names, kindsOf, type Named } from './names';

const UNANSWERED = msg('This line waits for the answer to a question.');
const CURRENCIES = currencyCodes.data.map(({ code, currency }) => ({
  value: code,
  label: `${code}, ${currency}`,
}));

type Cells = Line<Field>['cells'];

export type LineRate = Pick<RateRow, 'kind' | 'basis' | 'amount' | 'currency' | 'fromDate'> & {
  person?: Named;
  batch?: Named;
  /** Whether the line itself gives the first day. */
  isDated: boolean;
};

/** `typedName` is for the report, even where nobody has it. */
export type RateLine = { line: number; typedName: string } & ({ rate: LineRate } | { refusal: Text });

interface Reader {
  names: Names;
  questions: Questions;
  today: string;
  amountIn: ReturnType<typeof amountReader>;
  dateIn: ReturnType<typeof dateReader>;
}

const personIn = ({ student = [], teacher = [], person = [] }: Cells): string | undefined =>
  [...student, ...teacher, ...person][0];

export async function readRates(
  db: Db,
  lines: readonly Line<Field>[],
  questions: Questions,
  today: string,
): Promise<RateLine[]> {
  const cellsOf = (field: Field): string[] => lines.flatMap(({ cells }) => cells[field]?.[0] ?? []);
  const reader: Reader = {
    names: await Names.read(
      db,
      lines.flatMap(({ cells }) => personIn(cells) ?? []),
    ),
    questions,
    today,
    amountIn: amountReader(cellsOf('amount'), questions),
    dateIn: dateReader(cellsOf('from'), questions),
  };
  return mapYielding(lines, ({ line, cells, fault }) => {
    const shown = { line, typedName: personIn(cells) ?? cells.batch?.[0] ?? '' };
    try {
      return fault ? { ...shown, refusal: fault } : { ...shown, rate: readRate(cells, reader) };
    } catch (error) {
      if (error instanceof Refusal) return { ...shown, refusal: error.text };
      throw error;
    }
  });
}

function readRate(cells: Cells, reader: Reader): LineRate {
  const { names, questions, amountIn } = reader;
  const { amount: [amountCell] = [], basis: [basisCell] = [] } = cells;
  if (!amountCell) throw badInput(msg('The amount is missing.'));
  const typed = amountIn(amountCell);
  if (!typed) throw badInput(msg('{text} is not an amount, such as 262.50.', { text: quote(amountCell) }));

  const statedKind = kindIn(cells, questions);
  const personCell = personIn(cells);
  const person = personCell ? names.person(personCell, statedKind) : undefined;
  const batch = cells.batch?.[0] ? names.batch(cells.batch[0]) : undefined;
  const [ownKind, otherKind] = person ? kindsOf(person) : [];
  if (otherKind && !statedKind) {
    throw badInput(msg('This person is both a student and a teacher. Say Fee or Pay.'));
  }

  // All are asked before any refuses the line, so that the person meets every question at once.
  const kind = statedKind ?? ownKind ?? valueMeant(KINDS, undefined, questions);
  const basis = valueMeant(BASES, basisCell, questions);
  const currency = currencyIn(cells, typed.currency, questions);
  const fromDate = firstDayIn(cells, reader);
  if (!basis && basisCell) {
    throw badInput(msg('{text} is not per hour, meeting or month.', { text: quote(basisCell) }));
  }
  if (!kind || !basis || !currency) throw badInput(UNANSWERED);

  const amount = unitsOfRate({ kind, basis, currency, amount: typed.amount });
  return { kind, person, batch, basis, amount, currency, fromDate, isDated: Boolean(cells.from?.[0]) };
}

function kindIn(
  { kind: [cell] = [], student = [], teacher = [] }: Cells,
  questions: Questions,
): MoneyKind | undefined {
  if (student[0] && teacher[0]) {
    throw badInput(msg('A rate is for a student or for a teacher, and this line names both.'));
  }
  if (!cell) {
    if (student[0]) return 'FEE';
    return teacher[0] ? 'PAY' : undefined;
  }
  const kind = valueMeant(KINDS, cell, questions);
  if (!kind) throw badInput(msg('{text} is neither Fee nor Pay.', { text: quote(cell) }));
  return kind;
}

function currencyIn(
  { currency: [cell] = [] }: Cells,
  besideAmount: string | undefined,
  questions: Questions,
): string | undefined {
  if (!cell) {
    const text = msg('Which currency are the amounts in, where the file does not say?');
    return besideAmount ?? questions.ask({ id: 'currency', text, options: CURRENCIES });
  }
  const currency = currencyNamed(cell);
  if (!currency) {
    throw badInput(
      msg('{text} is not a currency. Use its three-letter code, such as AED.', { text: quote(cell) }),
    );
  }
  if (besideAmount && besideAmount !== currency) {
    throw badInput(
      msg('The amount is in {given}, but the currency is {currency}.', { given: besideAmount, currency }),
    );
  }
  return currency;
}

function firstDayIn({ from: [cell] = [] }: Cells, { questions, today, dateIn }: Reader): string {
  if (!cell) {
    return (
      questions.askDate({
        id: 'from',
        text: msg('From which day do the rates without a date count?'),
        assumed: today,
      }) ?? today
    );
  }
  const day = dateIn(cell);
  if (!day) throw badInput(msg('{text} is not a date, such as 2027-01-31.', { text: quote(cell) }));
  return day;
}

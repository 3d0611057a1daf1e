import { msg } from '../../../../../languages/server';
import { withPlainDigits } from '../../../../platform/sheets/cells';
import { fold } from '../../../../platform/sheets/columns';
import type { Questions } from '../../../../platform/sheets/questions';
import { quote } from '../../../../platform/sheets/report';
import { currencyShape } from '../../amounts';

/** Only the signs that one currency has to itself. A dollar sign says nothing. */
const SIGNS: Record<string, string> = { '€': 'EUR', '£': 'GBP', '₹': 'INR' };
const UNIT = String.raw`(\p{Letter}{3}|\p{Currency_Symbol})?`;
const AMOUNT = new RegExp(String.raw`^${UNIT} ?(-?[\d.,][\d.,'’ ]{0,30}?) ?${UNIT}$`, 'u');

type Mark = 'point' | 'comma';

/** The whole part, in groups of three or India's two, and then the decimals. */
const NOTATIONS: Record<Mark, RegExp> = {
  point: /^(-?(?:\d*|[1-9]\d{0,2}(?:[,'’ ]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3}))(?:\.(\d+))?$/,
  comma: /^(-?(?:\d*|[1-9]\d{0,2}(?:[.'’ ]\d{3})+))(?:,(\d+))?$/,
};

export interface TypedAmount {
  amount: string;
  currency?: string;
}

/** What a cell means with a decimal point, and with a decimal comma. */
type Meanings = Partial<Record<Mark | 'currency', string>>;

/** One amount such as 12,50 settles the decimal mark for the file. Where only 1.200 and its like occur, the person is asked. */
export function amountReader(
  cells: Iterable<string>,
  questions: Questions,
): (text: string) => TypedAmount | undefined {
  const meanings = new Map([...new Set(cells)].map((text) => [text, meaningsOf(text)]));
  const mark = markOf(meanings, questions);
  return (text) => {
    const { point, comma, currency } = meanings.get(text) ?? {};
    const amount = mark === 'comma' ? (comma ?? point) : (point ?? comma);
    return amount === undefined ? undefined : { amount, currency };
  };
}

function markOf(meanings: Map<string, Meanings>, questions: Questions): string | undefined {
  const all = [...meanings.values()];
  const showsPoint = all.some(({ point, comma }) => point && !comma);
  const showsComma = all.some(({ point, comma }) => comma && !point);
  if (showsPoint !== showsComma) return showsPoint ? 'point' : 'comma';

  for (const [text, { point, comma }] of meanings) {
    if (!point || !comma || point === comma) continue;
    return questions.ask({
      id: 'decimalMark',
      text: msg("How much is {text}? The file's other amounts are read in the same way.", {
        text: quote(text),
      }),
      options: [
        { value: 'point', label: String(Number(point)) },
        { value: 'comma', label: String(Number(comma)) },
      ],
    });
  }
  return undefined;
}

function meaningsOf(cell: string): Meanings {
  const text = withPlainDigits(cell).replace('٫', '.').replaceAll('٬', ' ');
  const [, before, number, after] = AMOUNT.exec(text) ?? [];
  const unit = before ?? after;
  const currency = unit && currencyNamed(unit);
  if (!number || (before && after) || (unit?.length === 3 && !currency)) return {};

  function under(mark: Mark): string | undefined {
    const [, whole, decimals] = NOTATIONS[mark].exec(number ?? '') ?? [];
    if (whole === undefined) return undefined;
    return `${whole.replace(/[^\d-]/g, '').replace(/^-?$/, '$&0')}${decimals ? `.${decimals}` : ''}`;
  }
  return { point: under('point'), comma: under('comma'), currency };
}

export function currencyNamed(text: string): string | undefined {
  return currencyShape.safeParse(fold(text)).data ?? (Object.hasOwn(SIGNS, text) ? SIGNS[text] : undefined);
}

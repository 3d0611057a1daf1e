import { formatNumber } from '../../language/formats';
import { t } from '../../language/t';
import { tidyTyped, type Reading, type Spelling } from '../../ui/inputs/spellings';

const PROBLEM = t('Enter an amount, such as 1,200.50.');

/** Each has the whole part as its first group, and the decimals as its second. */
const NOTATIONS = [
  /^(\d*)(?:\.(\d+))?$/,
  // 1,200.50, and India's 1,20,000.50
  /^([1-9]\d{0,2}(?:,\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.(\d+))?$/,
  // 1 200,50 and 1'200.50
  /^([1-9]\d{0,2}(?:[ '’]\d{3})+)(?:[.,](\d+))?$/,
  // 12,50 and 1.200,50
  /^(\d+|[1-9]\d{0,2}(?:\.\d{3})+),(\d{1,2})$/,
];

/** Marks that mean thousands to some people and decimals to others, where the wrong guess is a thousandfold. */
function isAmbiguous(text: string, currency: string): boolean {
  const mark = /^[1-9]\d{0,2}([.,])\d{3}$/.exec(text)?.[1];
  if (!mark || !currency) return false;
  const { maximumFractionDigits } = new Intl.NumberFormat('en', {
    style: 'currency',
    currency,
  }).resolvedOptions();
  return mark === (maximumFractionDigits === 3 ? ',' : '.');
}

function readAmount(typed: string, currency: string): Reading<string> {
  const tidy = tidyTyped(typed).replace(currency.toLowerCase(), '').trim();
  if (typed.trim() === '') return { value: '' };
  const sign = /^[-−–]/.test(tidy) ? '-' : '';
  const text = tidy.slice(sign.length).replace('٫', '.').replaceAll('٬', ' ');
  if (isAmbiguous(text, currency)) {
    return { problem: t('This could be thousands or decimals. Leave out the mark for thousands.') };
  }

  const parts = NOTATIONS.map((notation) => notation.exec(text)).find(Boolean);
  if (!parts?.[0]) return { problem: PROBLEM };
  const whole = parts[1]?.replaceAll(/\D/g, '') || '0';
  return { value: `${sign}${whole}${parts[2] ? `.${parts[2]}` : ''}` };
}

/** 12.50 as 12,50 in German. Three decimals keep their point, since a comma would be read back as thousands. */
function withLocalMark(decimal: string): string {
  return formatNumber(0.5).includes(',') ? decimal.replace(/\.(?=\d\d?$)/, ',') : decimal;
}

/** Takes 1,200.50, 1 200,50 and Arabic digits, and holds 1200.50; '' is none. The api checks the digits. */
export function amountIn(currency: string): Spelling<string> {
  return { read: (typed) => readAmount(typed, currency), show: withLocalMark };
}

/** Takes 5, 7,5 and 7.5%. */
export const PERCENT: Spelling<string> = {
  read(typed) {
    const text = tidyTyped(typed)
      .replace(/ ?[%٪]$/, '')
      .replace(/[,٫]/, '.');
    return /^(\d+(\.\d+)?)?$/.test(text) ? { value: text } : { problem: t('Enter a percentage, such as 5.') };
  },
  show: withLocalMark,
};

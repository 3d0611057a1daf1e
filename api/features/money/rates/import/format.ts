import { msg, type Text } from '../../../../../languages/server';
import { fold, type ImportFormat } from '../../../../platform/sheets/columns';
import { questionId, type Questions } from '../../../../platform/sheets/questions';
import { quote } from '../../../../platform/sheets/report';
import type { MoneyKind } from '../../tables';
import type { RateRow } from '../book';

const FIELDS = {
  kind: { label: msg('Fee or pay'), headings: 'kind feeorpay type ratetype tipo art النوع' },
  person: {
    label: msg('Person'),
    headings:
      'email emailaddress externalid id person name fullname correo courriel persona personne nombre nom الاسم',
  },
  student: {
    label: msg('Student'),
    headings: 'studentemail studentid student studentname pupil alumno estudiante élève schüler الطالب',
  },
  teacher: {
    label: msg('Teacher'),
    headings: 'teacheremail teacherid teacher teachername tutor profesor enseignant lehrer المعلم',
  },
  batch: { label: msg('Batch'), headings: 'batch batchname cohort group grupo groupe gruppe الدفعة' },
  amount: {
    label: msg('Amount'),
    headings: `amount rate fee pay price hourlyrate hourlypay monthlyfee importe precio tarifa montant tarif prix betrag preis
      المبلغ السعر`,
  },
  currency: { label: msg('Currency'), headings: 'currency currencycode moneda devise währung العملة' },
  basis: { label: msg('Counted per'), headings: 'per basis counted countedper unit por par pro لكل' },
  from: {
    label: msg('From'),
    headings:
      'from validfrom effectivefrom effectivedate start startdate date desde àpartirdu ab gültigab من',
  },
};
export type Field = keyof typeof FIELDS;

export const RATES: ImportFormat<Field> = {
  fields: FIELDS,
  mayHaveTotals: true,
  maxRows: 5000,
  lacks: (has) =>
    has('amount')
      ? undefined
      : msg('The file has no column for the amount. Say which it is, or head it Amount.'),
};

/** A cell that holds one of a few values. */
interface Vocabulary<Value> {
  id: string;
  /** Asked where a line leaves the cell empty. */
  whenEmpty: Text;
  values: { value: Value; label: Text; words: string }[];
}

export const KINDS: Vocabulary<MoneyKind> = {
  id: 'kind',
  whenEmpty: msg('What are the rates that name neither a person nor their kind?'),
  values: [
    {
      value: 'FEE',
      label: msg("Students' fees"),
      words: 'fee fees tuition student students cuota frais gebühr رسوم',
    },
    {
      value: 'PAY',
      label: msg("Teachers' pay"),
      words: 'pay wage salary teacher teachers sueldo salaire honorar أجر',
    },
  ],
};

export const BASES: Vocabulary<RateRow['basis']> = {
  id: 'basis',
  whenEmpty: msg('How are the amounts counted, where the file does not say?'),
  values: [
    { value: 'PER_HOUR', label: msg('Per hour'), words: 'hour hourly hr h hora heure stunde ساعة' },
    {
      value: 'PER_MEETING',
      label: msg('Per meeting'),
      words: 'meeting lesson class session clase sesión séance cours حصة',
    },
    { value: 'PER_MONTH', label: msg('Per month'), words: 'month monthly mes mois monat شهر' },
  ],
};

/** An empty cell, and each word that is not known, is asked about once. */
export function valueMeant<Value extends string>(
  { id, whenEmpty, values }: Vocabulary<Value>,
  cell: string | undefined,
  questions: Questions,
): Value | undefined {
  const word = fold(cell ?? '').replace(/^(per|por|par|pro)/, '');
  const known = values.find(({ words }) => words.split(' ').map(fold).includes(word));
  if (known) return known.value;

  const options = values.map(({ value, label }) => ({ value, label }));
  const answer = cell
    ? questions.ask({
        id: questionId(id, word),
        text: msg('What does {text} mean?', { text: quote(cell) }),
        options: [{ value: 'none', label: msg('None of these: refuse the lines') }, ...options],
        assumed: 'none',
      })
    : questions.ask({ id, text: whenEmpty, options });
  return values.find(({ value }) => value === answer)?.value;
}

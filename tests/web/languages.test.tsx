import { renderToStaticMarkup } from 'react-dom/server';
import { afterEach, expect, test, vi } from 'vitest';
import { createTranslator } from '../../languages/translator';
import { sourceFaults, translationFault } from '../../scripts/languages/faults';
import { rich } from '../../web/language/rich';

const CLASSES = '{count, plural, one {# class} other {# classes}}';

afterEach(() => localStorage.clear());

test('a message takes its translation, its plural form and its context, or else stays English', () => {
  const t = createTranslator('de', {
    [CLASSES]: '{count, plural, one {# Kurs} other {# Kurse}}',
    'group\u0004Leave': 'Verlassen',
  });
  expect([t(CLASSES, { count: 1 }), t(CLASSES, { count: 1200 })]).toEqual(['1 Kurs', '1.200 Kurse']);
  expect([t('Leave', { context: 'group' }), t('Leave')]).toEqual(['Verlassen', 'Leave']);
});

test.each(['C:\\x41\\u0042', '{name}', '<b>bold</b>', "it's # $&"])('the value %s stays as it is', (name) => {
  const sentence = rich('Ask <b>{name}</b>', { name, b: (words) => <b>{words}</b> });
  expect(renderToStaticMarkup(sentence)).toBe(`Ask ${renderToStaticMarkup(<b>{name}</b>)}`);
});

test.each([
  ['Hello {name}', 'Hallo {Name}', 'de', /where the English has/],
  ['Read <link>it</link>', 'Lies es', 'de', /where the English has/],
  ['Hello {name}', 'Hallo {name', 'de', /not well-formed/],
  [CLASSES, '{count, plural, one {حصة} other {# حصة}}', 'ar', /two, few, many/],
])('the check refuses %s as %s', (english, translation, language, fault) => {
  expect(translationFault(english, translation, language)).toMatch(fault);
});

test('the check takes a sound translation, and notices a placeholder with no value', () => {
  expect(translationFault(CLASSES, '{count, plural, one {# clase} other {# clases}}', 'es')).toBeUndefined();
  expect(sourceFaults('{one} or {other}', ['one'])).toEqual(['has no value for {other}']);
});

test.each([
  ['en', '31-03-2027', '31 March 2027', '12,000.50'],
  ['de', '31.03.2027', '31. März 2027', '12.000,50'],
  ['es', '31/03/2027', '31 de marzo de 2027', '12.000,50'],
  ['ar', '31/03/2027', '٣١ مارس ٢٠٢٧', '12,000.50'],
])('in %s a date shows as %s, and what is shown can be typed', async (language, date, spelled, amount) => {
  localStorage.setItem('settings', JSON.stringify({ language }));
  vi.resetModules();
  const { DAY } = await import('../../web/ui/inputs/day-spelling');
  const { TIME } = await import('../../web/ui/inputs/spellings');
  const { amountIn } = await import('../../web/features/money/amount-spelling');
  const { formatMoney } = await import('../../web/features/money/amount');

  const shown = DAY.show('2027-03-31');
  expect(shown.replaceAll('\u200f', '')).toBe(date);
  for (const typed of [shown, spelled]) expect(DAY.read(typed)).toEqual({ value: '2027-03-31' });
  for (const time of ['00:05', '12:00', '17:30']) expect(TIME.read(TIME.show(time))).toEqual({ value: time });
  expect(formatMoney({ amount: '12000.50', currency: 'AED' })).toBe(`${amount}\u00a0AED`);
  expect(amountIn('AED').show('12000.50').slice(-3)).toBe(amount.slice(-3));
  for (const [currency, value] of Object.entries({ AED: '-12000.50', KWD: '1.500' })) {
    expect(amountIn(currency).read(amountIn(currency).show(value))).toEqual({ value });
  }
});

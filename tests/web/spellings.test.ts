import { expect, test } from 'vitest';
import { DAY } from '../../web/ui/inputs/day-spelling';
import { MINUTES, TIME, WHOLE_NUMBER, type Spelling } from '../../web/ui/inputs/spellings';

/** Each text with what it is read as, which is 'refused' where it has a problem. */
function readAll(spelling: Pick<Spelling<unknown>, 'read'>, texts: string[]) {
  return texts.map((text) => {
    const reading = spelling.read(text);
    return [text, 'value' in reading ? reading.value : 'refused'];
  });
}

test.each([
  [
    '17:30',
    ['17:30', '1730', '17.30', '17h30', '17 30', '17:30:00', ' 5:30 PM ', '530p', '5.30 p.m.', '17:30 pm'],
  ],
  ['17:30', ['١٧:٣٠', '۱۷۳۰', '٥:٣٠ م', '１７：３０', '\u200f17:30']],
  ['17:00', ['17', '17h', '5pm']],
  ['09:05', ['9:05', '905', '0905', '9:05am']],
  ['00:15', ['0:15', '12:15 am']],
  ['12:00', ['12', '12 pm', 'Noon']],
  [
    'refused',
    ['', '25', '24:00', '17:60', '17:3', '17:', '170', '13 am', '0 pm', '17:30:15', '17:30-18:30', 'pm'],
  ],
])('times that are read as %s', (time, texts) => {
  expect(readAll(TIME, texts)).toEqual(texts.map((text) => [text, time]));
});

test.each([
  [
    '2027-01-31',
    ['31-01-2027', '31/1/2027', '31. 1. 2027', '31 01 2027', '31012027', '20270131', '2027/1/31'],
  ],
  [
    '2027-01-31',
    ['31 Jan 2027', '31jan2027', '31st of January 2027', 'January 31st, 2027', 'Sunday, 31 Jan 2027'],
  ],
  ['2027-01-31', ['٣١\u200f/٠١\u200f/٢٠٢٧', '۲۰۲۷/۰۱/۳۱', '2027年1月31日', '31–01–2027']],
  ['2027-09-02', ['2 Sept 2027', '2/9/2027']],
  ['2027-08-01', ['1 August 2027', 'Aug 1 2027']],
  ['2012-12-20', ['20122012']],
  ['', ['', '  ']],
  [
    'refused',
    ['29-02-2027', '01/31/2027', '31-01-27', '31-01', '31-01-1927', 'Monday 31 Jan 2027', '1 ju 2027', '-'],
  ],
])('dates that are read as "%s"', (day, texts) => {
  expect(readAll(DAY, texts)).toEqual(texts.map((text) => [text, day]));
});

test.each([
  [90, ['90', '090', ' 90 min', '90m', '1:30', '1h30', '1 h 30 min', '1.5 h', '1,5 hours', '٩٠']],
  [null, ['']],
  ['refused', ['1.5', '-5', '1e2', '1:75', '9 0', 'min', '1h min']],
])('lengths that are read as %s', (minutes, texts) => {
  expect(readAll(MINUTES, texts)).toEqual(texts.map((text) => [text, minutes]));
});

test.each([
  [12, ['12', '١٢', '１２ ']],
  ['refused', ['1.2', '-12', '1:30', '1234567890']],
])('numbers that are read as %s', (number, texts) => {
  expect(readAll(WHOLE_NUMBER, texts)).toEqual(texts.map((text) => [text, number]));
});

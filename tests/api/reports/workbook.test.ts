import { buffer } from 'node:stream/consumers';
import { readSheet } from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { tableOf } from '../../../api/platform/sheets/table';
import { writeXlsx } from '../../../api/platform/sheets/write-xlsx';

test('a workbook keeps every cell in its column, past Z and past ZZ', async () => {
  const numbers = Array.from({ length: 705 }, (_, index) => index + 1);
  const columns = Object.fromEntries(numbers.map((number) => [`Column ${number}`, () => number]));

  const sheet = await readSheet(await buffer(writeXlsx(tableOf([['one row']], columns), 'wide')));

  expect(sheet).toEqual([Object.keys(columns), numbers]);
});

import { badInput } from '../refusals';
import { readCsv } from './read-csv';
import { readWorkbook } from './read-workbook';
import type { Sheet, SheetFormat } from './sheet';

const ZIP_SIGNATURE = '504b0304';
const OLD_OFFICE_SIGNATURE = 'd0cf11e0';

/** The sheets of a CSV or xlsx file that hold something. */
export async function readSheets(bytes: Buffer, format: SheetFormat): Promise<Sheet[]> {
  const signature = bytes.toString('hex', 0, 4);
  if (signature === OLD_OFFICE_SIGNATURE) {
    throw badInput('This is an old .xls workbook, or one with a password. Save it as a plain .xlsx or .csv.');
  }
  const sheets =
    signature === ZIP_SIGNATURE ? await readWorkbook(bytes, format) : [await readCsv(bytes, format)];
  const filled = sheets.filter((sheet) => sheet.rows.length > 0);
  if (filled.length === 0) throw badInput('The file is empty.');
  return filled;
}

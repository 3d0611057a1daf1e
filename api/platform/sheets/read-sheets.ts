import { msg } from '../../../languages/server';
import { badInput, tooLarge } from '../refusals';
import { readCsv } from './read-csv';
import { readWorkbook } from './read-workbook';
import { MAX_FILE_MEGABYTES, type Sheet, type SheetFormat } from './sheet';

const ZIP_SIGNATURE = '504b0304';
const OLD_OFFICE_SIGNATURE = 'd0cf11e0';

/** The sheets of a CSV or xlsx file that hold something. */
export async function readSheets(bytes: Buffer, format: SheetFormat): Promise<Sheet[]> {
  const signature = bytes.toString('hex', 0, 4);
  if (signature === OLD_OFFICE_SIGNATURE) {
    throw badInput(
      msg('This is an old .xls workbook, or one with a password. Save it as a plain .xlsx or .csv.'),
    );
  }
  const sheets = signature === ZIP_SIGNATURE ? await readZip(bytes, format) : [await readCsv(bytes, format)];
  const filled = sheets.filter((sheet) => sheet.rows.length > 0);
  if (filled.length === 0) throw badInput(msg('The file is empty.'));
  return filled;
}

async function readZip(bytes: Buffer, format: SheetFormat): Promise<Sheet[]> {
  const sheets: Sheet[] = [];
  for (const content of await readWorkbook(bytes, format)) {
    if ('rows' in content) sheets.push(content);
    else if (content.bytes.length > MAX_FILE_MEGABYTES * 2 ** 20) {
      throw tooLarge(
        msg('{name} is larger than {limit} MB. Split it.', { name: content.name, limit: MAX_FILE_MEGABYTES }),
      );
    } else sheets.push({ ...(await readCsv(Buffer.from(content.bytes), format)), name: content.name });
  }
  return sheets;
}

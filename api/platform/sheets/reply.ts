import { Readable } from 'node:stream';
import type { FileReply } from '../http/route';
import type { Table } from './table';
import { writeCsv } from './write-csv';
import { XLSX_CONTENT_TYPE, writeXlsx } from './write-xlsx';

interface SheetFile {
  fileName: string;
  sheetName: string;
  format: 'csv' | 'xlsx';
}

/** Sends the table as it is read. Refuse bad input first: once the file has begun, it can only be broken off. */
export function replyWithTable(table: Table, { fileName, sheetName, format }: SheetFile): FileReply {
  const isCsv = format === 'csv';
  return {
    fileName,
    contentType: isCsv ? 'text/csv; charset=utf-8' : XLSX_CONTENT_TYPE,
    cacheControl: 'no-store',
    body: Readable.from(isCsv ? writeCsv(table) : writeXlsx(table, sheetName), { objectMode: false }),
  };
}

import { fork } from 'node:child_process';
import { msg } from '../../../languages/server';
import { badInput, tooLarge, type Refusal } from '../refusals';
import { SECOND } from '../time';
import { MAX_COLUMNS, MAX_ROWS_TO_HEADER, type Sheet, type SheetFormat } from './sheet';

const MAX_UNPACKED_MEGABYTES = 100;
const MAX_HEAP_MEGABYTES = 512;
const TIME_LIMIT = 30 * SECOND;

export interface WorkbookTask {
  bytes: Uint8Array;
  maxUnpackedBytes: number;
  maxRows: number;
  maxColumns: number;
  archiveFiles: string[];
}

/** A workbook's sheets, or else the wanted files of an archive. */
type Content = Sheet | { name: string; bytes: Uint8Array };

export type WorkbookAnswer = Content[] | 'too large' | 'unreadable';

/**
 * Reads an xlsx file in a process of its own. A few kilobytes can describe billions of cells, and this
 * way the worst that they can do is to end that process.
 */
export function readWorkbook(bytes: Buffer, { maxRows, archiveFiles = [] }: SheetFormat): Promise<Content[]> {
  const task: WorkbookTask = {
    bytes,
    maxUnpackedBytes: MAX_UNPACKED_MEGABYTES * 1024 * 1024,
    // One more than fits, so that a sheet which was cut short is still refused.
    maxRows: MAX_ROWS_TO_HEADER + maxRows + 1,
    maxColumns: MAX_COLUMNS,
    archiveFiles,
  };
  const reader = fork(new URL('./workbook-reader.js', import.meta.url), {
    execArgv: [`--max-old-space-size=${MAX_HEAP_MEGABYTES}`],
    serialization: 'advanced',
    stdio: 'ignore',
    timeout: TIME_LIMIT,
  });

  return new Promise<Content[]>((resolve, reject) => {
    reader.once('message', (answer: WorkbookAnswer) => {
      if (typeof answer === 'string') reject(refusalOf(answer));
      else resolve(answer);
    });
    reader.on('error', reject);
    reader.once('exit', (code) => {
      const ranOutOfRoom = code !== 1;
      reject(ranOutOfRoom ? refusalOf('too large') : new Error('The workbook reader did not start.'));
    });
    reader.send(task);
  }).finally(() => reader.kill());
}

function refusalOf(answer: Exclude<WorkbookAnswer, Content[]>): Refusal {
  if (answer === 'unreadable') {
    return badInput(msg('This file is damaged, or is not an Excel workbook. Save it as .xlsx or .csv.'));
  }
  return tooLarge(
    msg('A workbook may unpack to at most {limit} MB. Save the one sheet alone, or as .csv.', {
      limit: MAX_UNPACKED_MEGABYTES,
    }),
  );
}

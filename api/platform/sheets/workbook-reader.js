// @ts-check
// Reads one workbook for the process that forked it.
// JavaScript, so that Node loads it as it is from the source, from the tests and from the bundle.
import { unzipSync } from 'fflate';
// Unlike the build for Node, this one never unpacks more than the archive's directory declares.
import readXlsxFile from 'read-excel-file/universal';

/** @typedef {import('./read-workbook').WorkbookTask} Task */

const MAX_PARTS = 2000;

class TooLarge extends Error {}

process.on('message', async (/** @type {Task} */ task) => {
  /** @type {import('./read-workbook').WorkbookAnswer} */
  const answer = await read(task).catch((error) => (error instanceof TooLarge ? 'too large' : 'unreadable'));
  process.send?.(answer);
});

/** @param {Task} task */
async function read({ bytes, maxUnpackedBytes, maxRows, maxColumns }) {
  assertUnpacksWithin(bytes, maxUnpackedBytes);
  const sheets = await readXlsxFile(new Uint8Array(bytes).buffer);

  // Cells may share one stored text, and each would get its own copy on the way back.
  let characters = 0;
  return sheets.map(({ sheet, data }) => {
    const rows = [];
    for (const [index, values] of data.entries()) {
      if (rows.length === maxRows) break;
      const cells = values.slice(0, maxColumns).map(textOf);
      if (!cells.some(Boolean)) continue;
      characters += cells.join().length;
      if (characters > maxUnpackedBytes) throw new TooLarge();
      rows.push({ line: index + 1, cells });
    }
    return { name: sheet, rows };
  });
}

/**
 * Adds up the sizes in the archive's directory, and unpacks nothing.
 * @param {Uint8Array} bytes
 * @param {number} limit
 */
function assertUnpacksWithin(bytes, limit) {
  let total = 0;
  let parts = 0;
  unzipSync(bytes, {
    filter({ size, originalSize }) {
      total += Math.max(size, originalSize);
      if (total > limit || ++parts > MAX_PARTS) throw new TooLarge();
      return false;
    },
  });
}

/** @param {unknown} value */
function textOf(value) {
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? '';
  return String(value ?? '');
}

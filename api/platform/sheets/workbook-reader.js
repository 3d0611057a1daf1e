// @ts-check
// Reads one workbook for the process that forked it.
// JavaScript, so that Node loads it as it is from the source, from the tests and from the bundle.
import { unzipSync } from 'fflate';
// Unlike the build for Node, this one never unpacks more than the archive's directory declares.
import readXlsxFile from 'read-excel-file/universal';

/** @typedef {import('./read-workbook').WorkbookTask} Task */

const MAX_PARTS = 2000;
const MINUTE_MS = 60_000;

class TooLarge extends Error {}

process.on('message', async (/** @type {Task} */ task) => {
  /** @type {import('./read-workbook').WorkbookAnswer} */
  const answer = await read(task).catch((error) => (error instanceof TooLarge ? 'too large' : 'unreadable'));
  process.send?.(answer);
});

/** @param {Task} task */
async function read({ bytes, maxUnpackedBytes, maxRows, maxColumns, archiveFiles }) {
  assertUnpacksWithin(bytes, maxUnpackedBytes);
  const files = unpack(bytes, archiveFiles);
  if (files.length > 0) return files;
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
 * In the order of `names`, whatever their case and folder.
 * @param {Uint8Array} archive
 * @param {string[]} names
 */
function unpack(archive, names) {
  const nameOf = (/** @type {string} */ path) => path.toLowerCase().replace(/^.*\//, '');
  const files = Object.entries(unzipSync(archive, { filter: ({ name }) => names.includes(nameOf(name)) }));
  return names.flatMap((name) => {
    const bytes = files.find(([path]) => nameOf(path) === name)?.[1];
    return bytes ? { name, bytes } : [];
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
  return value instanceof Date ? textOfMoment(value) : String(value ?? '');
}

/**
 * 2027-01-31, 17:30, or both. A workbook keeps a time as a fraction of its day zero, which can fall just short of the minute.
 * @param {Date} moment
 */
function textOfMoment(moment) {
  const rounded = new Date(Math.round(moment.getTime() / MINUTE_MS) * MINUTE_MS);
  const [day = '', time = ''] = rounded.toJSON()?.slice(0, 16).split('T') ?? [];
  if (day < '1905') return time;
  return time === '00:00' ? day : `${day} ${time}`;
}

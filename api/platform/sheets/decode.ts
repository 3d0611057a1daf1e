import { isUtf8 } from 'node:buffer';
import { badInput } from '../refusals';

const SAMPLE_BYTES = 1024;
const UTF8_MARK = Buffer.from([0xef, 0xbb, 0xbf]);

/** The text of a file in UTF-8, UTF-16 or Windows-1252, whichever it turns out to be. */
export function decodeText(bytes: Buffer): { text: string; isGuess: boolean } {
  const encoding = encodingOf(bytes);
  // With `stream`, Node 20 skips a shortcut that reads Windows-1252 as Latin-1 and so loses Š, œ and ’.
  const text = new TextDecoder(encoding).decode(bytes, { stream: true });
  if (isBinary(text.slice(0, SAMPLE_BYTES))) {
    throw badInput('This file is neither CSV nor an Excel workbook. Save the roster as .csv or .xlsx.');
  }
  return { text, isGuess: encoding === 'windows-1252' };
}

/** A stray control character is no reason to turn a whole roster away. */
function isBinary(sample: string): boolean {
  const controls = sample.match(/(?!\s)\p{Control}/gu) ?? [];
  return controls.length > sample.length / 20;
}

function encodingOf(bytes: Buffer): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';

  // Without a mark, UTF-16 shows by the zero that goes with each Latin letter, digit and comma.
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const zerosAt = (parity: number): number => sample.filter((byte, at) => !byte && at % 2 === parity).length;
  if (zerosAt(1) - zerosAt(0) > sample.length / 8) return 'utf-16le';
  if (zerosAt(0) - zerosAt(1) > sample.length / 8) return 'utf-16be';

  return isUtf8(bytes) || startsWith(bytes, UTF8_MARK) || holdsUtf8Letters(bytes) ? 'utf-8' : 'windows-1252';
}

function startsWith(bytes: Buffer, mark: Buffer): boolean {
  return bytes.subarray(0, mark.length).equals(mark);
}

/** One damaged byte in a UTF-8 file must spoil its own line, not every accented name. */
function holdsUtf8Letters(bytes: Buffer): boolean {
  const beyondAscii = bytes.toString().replace(/\p{ASCII}+/gu, '');
  return beyondAscii.replaceAll('\uFFFD', '').length > beyondAscii.length / 2;
}

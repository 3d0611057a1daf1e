import { isUtf8 } from 'node:buffer';
import { analyse } from 'chardet';
import iconv from 'iconv-lite';
import { msg, type Text } from '../../../languages/server';
import { badInput } from '../refusals';

/** chardet needs two seconds for 10 MB, so it is shown only the part where the ASCII ends. */
const SAMPLE_BYTES = 32 * 1024;

const WESTERN = { codec: 'windows-1252', script: msg('Western European') };

/**
 * The answers of chardet that are accepted. On a short list of names it takes Western European text for Central
 * European, and UTF-8 with few accents for either, so the former is not listed and Unicode ranks first.
 */
const ENCODINGS: Record<string, { codec: string; script?: Text } | undefined> = {
  'UTF-8': { codec: 'utf-8' },
  'UTF-16LE': { codec: 'utf-16le' },
  'UTF-16BE': { codec: 'utf-16be' },
  'ISO-8859-1': WESTERN,
  'windows-1252': WESTERN,
  'windows-1256': { codec: 'windows-1256', script: msg('Arabic') },
};

/** `guessedScript` is set for a Windows code page, which nothing in a file declares. */
export function decodeText(bytes: Buffer): { text: string; guessedScript?: Text } {
  const encoding = isUtf8(bytes) ? ENCODINGS['UTF-8'] : guessEncoding(bytes);
  if (!encoding) {
    throw badInput(msg('The text of this file cannot be read. Save it as .xlsx or “CSV UTF-8”.'));
  }

  const text = iconv.decode(bytes, encoding.codec);
  assertIsText(text.slice(0, 1024));
  return { text, guessedScript: encoding.script };
}

function guessEncoding(bytes: Buffer): (typeof ENCODINGS)[string] {
  const start = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - SAMPLE_BYTES / 2);
  const [encoding] = analyse(bytes.subarray(start, start + SAMPLE_BYTES))
    .flatMap(({ name }) => ENCODINGS[name] ?? [])
    .sort((one, other) => Number('script' in one) - Number('script' in other));
  return encoding;
}

/** A few stray control characters are tolerated. */
function assertIsText(sample: string): void {
  const controls = sample.match(/(?!\s)\p{Control}/gu) ?? [];
  if (controls.length <= sample.length / 20) return;
  if (/(\w\0){4}/.test(sample)) {
    throw badInput(msg('This file is UTF-16 without a byte-order mark. Save it as .xlsx or “CSV UTF-8”.'));
  }
  throw badInput(msg('This file is neither CSV nor an Excel workbook. Save it as .csv or .xlsx.'));
}

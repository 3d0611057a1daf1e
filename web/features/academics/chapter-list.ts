import type { ChapterInput } from '../../apollo/schema.generated';
import { t } from '../../language/t';
import { formatMinutes } from '../../ui/format';

/** A list's own numbering or bullet. "1.2 Ratios" and "1984" are titles, and stay whole. */
const LIST_MARKER = /^(\d+[.)]\s+|\d+\t|[-*•–]\s+)/;
const MINUTES = /(?:\t|\|)\s*(\d+)\s*(?:min\w*)?$/i;
const CHAPTER_PATH = /\bchapters\.(\d+)/;
const REFUSALS_LISTED = 3;
const QUOTED_LENGTH = 30;

/** One chapter a line, as pasted from a document or a spreadsheet. Minutes may follow a tab or a bar. */
export function parseChapterList(text: string): ChapterInput[] {
  return filledLines(text).map(({ line }) => {
    const minutes = MINUTES.exec(line);
    const title = line.slice(0, minutes?.index).replace(LIST_MARKER, '').replaceAll(/\s+/g, ' ').trim();
    return { title, plannedMinutes: minutes ? Number(minutes[1]) : null };
  });
}

/** The server's refusals of a pasted list's chapters, with the line of each. Nothing if they are about other fields. */
export function describeRefusedLines(
  text: string,
  fields: Readonly<Record<string, string>>,
): string | undefined {
  const lines = filledLines(text);
  const refusals = Object.entries(fields).flatMap(([path, message]) => {
    const refused = lines[Number(CHAPTER_PATH.exec(path)?.[1])];
    return refused
      ? t('Line {number}, “{line}”: {message}', {
          number: refused.number,
          line: beginningOf(refused.line),
          message,
        })
      : [];
  });
  const unlisted = refusals.length - REFUSALS_LISTED;
  const more = unlisted > 0 ? [t('There are {unlisted} more to mend.', { unlisted })] : [];
  return [...refusals.slice(0, REFUSALS_LISTED), ...more].join(' ') || undefined;
}

function filledLines(text: string): { line: string; number: number }[] {
  const lines = text.split(/\r\n?|\n/).map((line, index) => ({ line: line.trim(), number: index + 1 }));
  return lines.filter(({ line }) => line !== '');
}

function beginningOf(line: string): string {
  const characters = [...line];
  return characters.length > QUOTED_LENGTH ? `${characters.slice(0, QUOTED_LENGTH).join('')}…` : line;
}

type Planned = Pick<ChapterInput, 'plannedMinutes'>;

export function plannedMinutes(chapters: readonly Planned[]): number {
  return chapters.reduce((total, chapter) => total + (chapter.plannedMinutes ?? 0), 0);
}

/** 3 chapters, 2 h 30 min planned */
export function describeChapters(chapters: readonly Planned[]): string {
  const minutes = plannedMinutes(chapters);
  const count = t('{count, plural, one {# chapter} other {# chapters}}', { count: chapters.length });
  return minutes > 0
    ? t('{chapters}, {duration} planned', { chapters: count, duration: formatMinutes(minutes) })
    : count;
}

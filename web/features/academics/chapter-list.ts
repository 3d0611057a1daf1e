import type { ChapterInput } from '../../apollo/schema.generated';
import { formatCount, formatMinutes } from '../../ui/format';

/** A list's own numbering or bullet. "1.2 Ratios" and "1984" are titles, and stay whole. */
const LIST_MARKER = /^(\d+[.)]\s+|\d+\t|[-*•–]\s+)/;
const MINUTES = /(?:\t|\|)\s*(\d+)\s*(?:min\w*)?$/i;

/** One chapter a line, as pasted from a document or a spreadsheet. Minutes may follow a tab or a bar. */
export function parseChapterList(text: string): ChapterInput[] {
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
  return lines.filter(Boolean).map((line) => {
    const minutes = MINUTES.exec(line);
    const title = line.slice(0, minutes?.index).replace(LIST_MARKER, '').replaceAll(/\s+/g, ' ').trim();
    return { title, plannedMinutes: minutes ? Number(minutes[1]) : null };
  });
}

type Planned = Pick<ChapterInput, 'plannedMinutes'>;

export function plannedMinutes(chapters: readonly Planned[]): number {
  return chapters.reduce((total, chapter) => total + (chapter.plannedMinutes ?? 0), 0);
}

/** 3 chapters, 2 h 30 min planned */
export function describeChapters(chapters: readonly Planned[]): string {
  const minutes = plannedMinutes(chapters);
  const count = formatCount(chapters.length, 'chapter');
  return minutes > 0 ? `${count}, ${formatMinutes(minutes)} planned` : count;
}

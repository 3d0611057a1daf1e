import { HEADINGS } from './headings';

export type Field = keyof typeof HEADINGS;

/** Where each field stands in a row. Of a field's several columns, the first that is filled in counts. */
export type Columns = Partial<Record<Field, number[]>>;

const KNOWN = new Map(
  Object.entries(HEADINGS).flatMap(([field, headings]) =>
    headings.split(/\s+/).map((heading, rank) => [fold(heading), { field: field as Field, rank }] as const),
  ),
);

const LONGEST_HEADING = 100;

/** Without case, accents, spacing, punctuation and variants of Arabic letters: "E-mail Address" and "email_address" are alike. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{Letter}\p{Number}]|ـ/gu, '')
    .replace(/[ىی]/g, 'ي')
    .replaceAll('ة', 'ه');
}

function lookUp(heading: string): { field: Field; rank: number } | undefined {
  if (heading.length > LONGEST_HEADING) return undefined;
  // Google adds remarks such as "[Required]", and Moodle numbers its cohorts.
  const remark = /[[(]\s*(required|optional|read only|upload only)\s*[\])]/gi;
  const folded = fold(heading.replace(remark, ''));
  return KNOWN.get(folded) ?? KNOWN.get(folded.replace(/\d+$/, ''));
}

export function countKnownHeadings(cells: readonly string[]): number {
  return new Set(cells.flatMap((cell) => lookUp(cell)?.field ?? [])).size;
}

export function columnsOf(header: readonly string[]): Columns {
  const found = header.flatMap((heading, index) => {
    const known = lookUp(heading);
    return known ? { ...known, index } : [];
  });
  const columns: Columns = {};
  for (const { field, index } of found.sort((one, other) => one.rank - other.rank)) {
    (columns[field] ??= []).push(index);
  }
  return columns;
}

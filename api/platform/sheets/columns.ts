import { msg, type Text } from '../../../languages/server';
import { badField } from '../refusals';

export interface FieldFormat {
  label: Text;
  /** Its known headings, each without its spaces. Where a file has several of them, the earlier is preferred. */
  headings: string;
  /** Each line within a cell counts as a cell of its own. */
  splitsLines?: boolean;
}

/** Whether some column is read as the field and, with `test`, has a cell that passes it. */
export type HasColumn<Field> = (field: Field, test?: (cell: string) => boolean) => boolean;

/** One kind of file that can be imported. */
export interface ImportFormat<Field extends string> {
  fields: Record<Field, FieldFormat>;
  /** The whole headers of exports in which a heading has another meaning than usual, folded. */
  layouts?: Record<string, Field>[];
  /** Fields that head a group of rows, the outermost first. Left empty, as in merged cells, they repeat the row above. */
  carriedDown?: Field[];
  /** The CSV files that are read as sheets where a zip archive holds them, the most wanted first. */
  archiveFiles?: string[];
  /** It holds figures, and so may end in a row that adds them up. */
  mayHaveTotals?: boolean;
  maxRows: number;
  /** Says which needed column is missing, if any. */
  lacks: (has: HasColumn<Field>) => Text | undefined;
  /** Picks among a workbook's sheets that lack nothing. Otherwise the first is read. */
  prefers?: (has: HasColumn<Field>) => boolean;
}

/** Where each field stands in a row, the most telling column first. */
export type Columns<Field extends string> = Partial<Record<Field, number[]>>;

/** Heads the column of reasons in the file of refused lines. */
export const PROBLEM_HEADING = 'Problem';

const LONGEST_HEADING = 100;
const REMARK = /[[(]\s*(required|optional|read only|upload only)\s*[\])]/gi;
const NOT_READ = 'none';

/** Without case, accents, spacing, punctuation and variants of Arabic letters: "E-mail Address" and "email_address" are alike. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{Letter}\p{Number}]|ـ/gu, '')
    .replace(/[ىی]/g, 'ي')
    .replaceAll('ة', 'ه');
}

interface Match<Field> {
  field: Field;
  rank: number;
}

/** Guesses what each column holds from its heading. */
export class Headings<Field extends string> {
  private readonly known = new Map<string, Match<Field>>();

  constructor(private readonly format: ImportFormat<Field>) {
    const { fields } = format;
    for (const field of Object.keys(fields) as Field[]) {
      for (const [rank, heading] of fields[field].headings.split(/\s+/).filter(Boolean).entries()) {
        this.known.set(fold(heading), { field, rank });
      }
    }
  }

  countKnown(cells: readonly string[]): number {
    return new Set(cells.flatMap((cell) => this.lookUp(cell)?.field ?? [])).size;
  }

  /** `chosen` names fields by the number of their column, and outranks every guess. */
  columnsOf(header: readonly string[], chosen: Record<string, string> = {}): Columns<Field> {
    const guesses = this.matchLayout(header) ?? header.map((heading) => this.lookUp(heading));
    const matches = new Map(guesses.entries());
    for (const [number, field] of Object.entries(chosen)) {
      matches.set(indexOf(number, header.length), this.matchOfChoice(field));
    }

    const found = [...matches].flatMap(([index, match]) => (match ? { ...match, index } : []));
    const columns: Columns<Field> = {};
    for (const { field, index } of found.sort((one, other) => one.rank - other.rank)) {
      (columns[field] ??= []).push(index);
    }
    return columns;
  }

  private matchLayout(header: readonly string[]): (Match<Field> | undefined)[] | undefined {
    const folded = header.map((heading) => fold(heading.slice(0, LONGEST_HEADING)));
    const given = folded
      .filter((heading) => heading && heading !== fold(PROBLEM_HEADING))
      .sort()
      .join();
    const layout = this.format.layouts?.find((fields) => Object.keys(fields).sort().join() === given);
    return layout && folded.map((heading) => layout[heading] && { field: layout[heading], rank: 0 });
  }

  private lookUp(heading: string): Match<Field> | undefined {
    if (heading.length > LONGEST_HEADING) return undefined;
    // Google adds remarks such as "[Required]", and Moodle numbers its cohorts.
    const folded = fold(heading.replace(REMARK, ''));
    return this.known.get(folded) ?? this.known.get(folded.replace(/\d+$/, ''));
  }

  private matchOfChoice(field: string): Match<Field> | undefined {
    if (field === NOT_READ) return undefined;
    if (Object.hasOwn(this.format.fields, field)) return { field: field as Field, rank: -1 };
    throw badField(
      'columns',
      msg('Read a column as one of {fields}.', {
        fields: [...Object.keys(this.format.fields), NOT_READ].join(', '),
      }),
    );
  }
}

function indexOf(number: string, width: number): number {
  const index = Number(number) - 1;
  if (Number.isInteger(index) && index >= 0 && index < width) return index;
  throw badField('columns', msg("The file's columns are numbered from 1 to {width}.", { width }));
}

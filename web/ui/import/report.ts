import { formatList } from '../../language/formats';
import { t } from '../../language/t';
import type { Choice } from '../inputs/choice';

export interface ReportedLine {
  line: number;
  outcome: 'created' | 'updated' | 'unchanged' | 'refused';
  name: string;
  message: string;
  warning: boolean;
}

export interface Reading {
  sheets: string[];
  sheet: string | null;
  headerLine: number;
  firstLines: { line: number; text: string }[];
  columns: { number: number; heading: string; field: string | null; examples: string[] }[];
  fields: Choice[];
}

export interface Question {
  id: string;
  text: string;
  kind: 'choice' | 'date';
  options: Choice[];
  answer: string | null;
}

/** What every import's route answers. */
export interface ImportReport<Line extends ReportedLine = ReportedLine> {
  rows: Line[];
  notes: string[];
  reading: Reading | null;
  obstacle: string | null;
  questions: Question[];
  refusedFile: { extension: string; text: string } | null;
}

/** What the person has said about how to read their file. */
export interface Corrections {
  sheet?: string;
  headerLine?: string;
  /** A field, or 'none', by the number of its column. */
  columns?: Record<string, string>;
  answers?: Record<string, string>;
}

export function countOf({ rows }: ImportReport, outcome: ReportedLine['outcome']): number {
  return rows.filter((row) => row.outcome === outcome).length;
}

/** One kind of change, as "add 2 people" and as "added 2 people". */
interface Effect {
  count: number;
  planned: (count: number) => string;
  stored: (count: number) => string;
}

/** "This will add 2 people and invite 1 person": the effects that are not zero. */
export function describeEffects(stored: boolean, all: Effect[]): string {
  const clauses = all
    .filter(({ count }) => count > 0)
    .map((effect) => (stored ? effect.stored : effect.planned)(effect.count));
  if (clauses.length === 0) return '';
  const effects = formatList(clauses);
  return stored ? t('The import {effects}', { effects }) : t('This will {effects}', { effects });
}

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

import { z } from 'zod';
import { msg } from '../../../languages/server';
import { problem } from '../problems';
import { commaListShape, flagShape } from '../shapes';

const pairShape = z
  .string()
  .max(300)
  .regex(/^[\w.-]+:./, problem(msg('Write each as a key, a colon and a value.')));

/** `a:1,b:2` in a query string. */
const pairsShape = commaListShape(pairShape).transform((pairs): Record<string, string> =>
  Object.fromEntries(pairs.map((pair) => pair.split(/:(.*)/s, 2) as [string, string])),
);

/** What every import takes. Each adds options of its own. */
export const importQueryShape = z.object({
  dryRun: flagShape.optional().describe('Reports the outcomes, and stores nothing.'),
  guided: flagShape
    .optional()
    .describe(
      'A person is there to answer. A dry run then reports a missing column as `obstacle`, and is not refused.',
    ),
  sheet: z.string().max(100).optional().describe('The name of the sheet to read, in a workbook.'),
  headerLine: z
    .string()
    .regex(/^\d{1,7}$/, problem(msg('Give the number of a line.')))
    .transform(Number)
    .optional()
    .describe('The line that holds the headings, or 0 where there is none.'),
  columns: pairsShape
    .optional()
    .describe('Corrects how columns are read, counting from 1, as in `2:email,5:none`.'),
  answers: pairsShape.optional().describe("Answers the report's questions by id, as in `dateOrder:dmy`."),
});
export type ImportChoices = z.infer<typeof importQueryShape>;

const optionShape = z.object({ value: z.string(), label: z.string() });

const readingShape = z.object({
  /** Empty for CSV. */
  sheets: z.array(z.string()),
  sheet: z.string().nullable(),
  headerLine: z.int(),
  /** The lines that could be the header instead. */
  firstLines: z.array(z.object({ line: z.int(), text: z.string() })),
  columns: z.array(
    z.object({
      number: z.int(),
      heading: z.string(),
      field: z.string().nullable(),
      examples: z.array(z.string()),
    }),
  ),
  /** All that a column can be read as. */
  fields: z.array(optionShape),
});
export type Reading = z.infer<typeof readingShape>;

const questionShape = z.object({
  id: z.string(),
  text: z.string(),
  kind: z.enum(['choice', 'date']),
  options: z.array(optionShape),
  /** As given or assumed. Nothing is stored while a question has none. */
  answer: z.string().nullable(),
});
export type Question = z.infer<typeof questionShape>;

export const lineReportShape = z.object({
  line: z.int(),
  outcome: z.enum(['created', 'updated', 'unchanged', 'refused']),
  name: z.string(),
  message: z.string(),
  /** The line is imported, but its message tells of something to check. */
  warning: z.boolean(),
});
export type LineReport = z.infer<typeof lineReportShape>;

export const importReportShape = z.object({
  rows: z.array(lineReportShape),
  notes: z.array(z.string()),
  /** Null for a file that has no columns. */
  reading: readingShape.meta({ id: 'ImportReading' }).nullable(),
  /** Why no line can be read until a column is chosen. */
  obstacle: z.string().nullable(),
  questions: z.array(questionShape.meta({ id: 'ImportQuestion' })),
  /** The refused lines with their reasons, to correct and import again. */
  refusedFile: z.object({ extension: z.enum(['csv', 'ics']), text: z.string() }).nullable(),
});
export type ImportReport<Row = LineReport> = Omit<z.infer<typeof importReportShape>, 'rows'> & {
  rows: Row[];
};

/** Of the caller's running import, in steps of any size. Both are 0 where none runs. */
export const importProgressShape = z.object({ done: z.int(), total: z.int() });

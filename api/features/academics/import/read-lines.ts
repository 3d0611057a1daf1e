import { msg, type Text } from '../../../../languages/server';
import { nameShape } from '../../../platform/shapes';
import { withPlainDigits } from '../../../platform/sheets/cells';
import type { ImportFormat } from '../../../platform/sheets/columns';
import type { Line } from '../../../platform/sheets/read-import';
import { quote } from '../../../platform/sheets/report';
import { plannedMinutesShape } from '../shapes';

const FIELDS = {
  subject: {
    label: msg('Subject'),
    headings: `subject subjectname subjects course coursename coursetitle asignatura materia matière discipline fach
      المادة اسمالمادة name`,
  },
  level: {
    label: msg('Level'),
    headings:
      'level grade gradelevel year yeargroup stage nivel grado niveau stufe klassenstufe المستوى الصف',
  },
  chapter: {
    label: msg('Chapter'),
    headings: `chaptertitle chaptername chapter topic unittitle unitname unit lesson module capítulo tema unidad chapitre
      leçon kapitel thema الدرس الوحدة الفصل`,
  },
  chapters: {
    label: msg('List of chapters'),
    headings: 'chapters topics units capítulos temas chapitres',
    splitsLines: true,
  },
  minutes: {
    label: msg('Planned minutes'),
    headings:
      'plannedminutes minutes mins durationminutes durationmin plannedtime duration minutos minuten الدقائق',
  },
  hours: {
    label: msg('Planned hours'),
    headings: 'plannedhours hours hrs durationhours horas heures stunden الساعات',
  },
};
type Field = keyof typeof FIELDS;

export const SYLLABUS: ImportFormat<Field> = {
  fields: FIELDS,
  carriedDown: ['subject', 'level'],
  mayHaveTotals: true,
  maxRows: 5000,
  lacks: (has) =>
    has('subject')
      ? undefined
      : msg('The file has no column for the subject. Say which it is, or head it Subject.'),
};

export interface SyllabusLine {
  line: number;
  name: string;
  /** Undefined where the file has no such column. */
  level: string | null | undefined;
  titles: string[];
  plannedMinutes?: number;
  fault?: Text;
  warning?: Text;
}

export function readSyllabusLine({ line, cells, fault }: Line<Field>): SyllabusLine {
  const [name = ''] = cells.subject ?? [];
  const level = cells.level && (cells.level[0] ?? null);
  const listed = (cells.chapters ?? []).flatMap((list) => list.split(/[;|؛]/));
  const titles = [...(cells.chapter ?? []).slice(0, 1), ...listed]
    .map((title) => title.trim())
    .filter(Boolean);

  const tooLong = [name, level ?? '', ...titles].find((text) => text && !nameShape.safeParse(text).success);
  const problem = name
    ? tooLong && msg('{text} cannot be a name. Use at most 200 characters.', { text: quote(tooLong) })
    : msg('The subject is missing.');
  return { line, name, level, titles, fault: fault ?? (problem || undefined), ...readTime(cells, titles) };
}

function readTime(
  cells: Line<Field>['cells'],
  titles: string[],
): Pick<SyllabusLine, 'plannedMinutes' | 'warning'> {
  const text = cells.minutes?.[0] ?? cells.hours?.[0];
  if (!text) return {};
  if (titles.length !== 1) {
    return { warning: msg('The time is left out, since it is planned for one chapter on each line.') };
  }

  const plannedMinutes = plannedMinutesShape.safeParse(minutesIn(text, !cells.minutes?.[0])).data;
  if (plannedMinutes) return { plannedMinutes };
  return {
    warning: msg('{text} is not a usable time, so it is left out. Write it as 90, 1:30 or 1.5 h.', {
      text: quote(text),
    }),
  };
}

/** Takes 90, 90 min, 1:30, 1h30 and 1.5 h. */
function minutesIn(cell: string, countsHours: boolean): number | undefined {
  const text = withPlainDigits(cell).toLowerCase();
  const mixed = /^(\d+) ?(?::|h|hrs?|hours?) ?([0-5]?\d)(?::00| ?m\w*)?$/.exec(text);
  if (mixed) return Number(mixed[1]) * 60 + Number(mixed[2]);

  const [, number, unit] = /^(\d+(?:[.,]\d{1,2})?) ?(h|hrs?|hours?|m|mins?|minutes?)?$/.exec(text) ?? [];
  if (!number) return undefined;
  const amount = Number(number.replace(',', '.'));
  return (unit ? unit.startsWith('h') : countsHours) ? Math.round(amount * 60) : amount;
}

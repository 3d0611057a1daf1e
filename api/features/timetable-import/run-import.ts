import type { Request } from 'express';
import type { Language } from '../../../languages/list';
import { requestedLanguage } from '../../../languages/server';
import type { Actor } from '../../platform/access/permissions';
import type { Write } from '../../platform/actions/transaction';
import type { Db } from '../../platform/db/database';
import type { ImportReport } from '../../platform/sheets/import-shapes';
import { Questions } from '../../platform/sheets/questions';
import { readImport } from '../../platform/sheets/read-import';
import { reportOn } from '../../platform/sheets/report';
import { wallClocks } from '../../platform/wall-clock';
import type { Timetable } from './entry';
import { calendarOf, isCalendar, splitCalendar } from './ics/blocks';
import { readCalendarEntries } from './ics/entries';
import { Outcomes } from './outcomes';
import { planImport } from './plan/plan';
import type { Planning } from './plan/planning';
import type { ImportOptions, LineReport, TimetableReport } from './shapes';
import { readSheetEntries } from './sheet/entries';
import { TIMETABLE_FORMAT } from './sheet/format';
import { Storing, countsOf } from './store/store';

interface ImportCall {
  db: Db;
  actor: Actor;
  now: string;
  bytes: Buffer;
  query: ImportOptions;
  write: Write;
  request: Request;
}

/** A file's timetable, and the way to report on it in the file's own form. */
interface Source extends Timetable {
  report(rows: LineReport[]): ImportReport<LineReport> | Promise<ImportReport<LineReport>>;
}

export async function importTimetable(
  { db, actor, now, bytes, query: options, write, request }: ImportCall,
  onProgress: (done: number, total: number) => void,
): Promise<TimetableReport> {
  const language = requestedLanguage(request);
  const questions = new Questions(options.answers, language);
  const outcomes = new Outcomes(language);
  const planning: Planning = { db, actor, now, options, questions, outcomes, clockIn: wallClocks() };
  const source = await (isCalendar(bytes)
    ? readCalendar(planning, bytes)
    : readSheet(planning, bytes, language));
  // A doubt about dates or times touches the whole file. Any later one costs only the lines that raise it.
  if (!options.dryRun) questions.assertAnswered();

  const plan = await planImport(planning, source);
  const added = options.dryRun ? countsOf(plan) : await new Storing(planning, write, onProgress).store(plan);
  return { ...(await source.report(outcomes.rows)), added };
}

async function readSheet(
  { options, questions, outcomes }: Planning,
  bytes: Buffer,
  language: Language,
): Promise<Source> {
  const file = await readImport(bytes, TIMETABLE_FORMAT, options, language);
  const entries = await readSheetEntries(file.lines, questions, outcomes);
  return { entries, allDayEvents: [], report: (rows) => reportOn(file, rows, questions) };
}

async function readCalendar({ actor, now, questions, outcomes }: Planning, bytes: Buffer): Promise<Source> {
  const file = splitCalendar(bytes);
  const { seriesLines, ...timetable } = await readCalendarEntries(
    file,
    { now, timeZone: actor.school.timeZone },
    outcomes,
  );

  function report(rows: LineReport[]): ImportReport<LineReport> {
    const refusedLines = new Set(rows.filter(({ outcome }) => outcome === 'refused').map(({ line }) => line));
    const refused = file.events.filter(({ line }) => refusedLines.has(seriesLines.get(line) ?? line));
    const refusedFile =
      refused.length > 0 ? { extension: 'ics' as const, text: calendarOf(file, refused) } : null;
    return { rows, notes: [], reading: null, obstacle: null, questions: questions.asked, refusedFile };
  }
  return { ...timetable, report };
}

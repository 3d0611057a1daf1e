import type { Request } from 'express';
import { sql } from 'kysely';
import { requestedLanguage } from '../../../../languages/server';
import { announce, type Transaction } from '../../../platform/actions/transaction';
import { chunksOf } from '../../../platform/chunks';
import type { Db } from '../../../platform/db/database';
import type { Write } from '../../../platform/http/idempotency';
import { mapYielding } from '../../../platform/map-yielding';
import type { ImportChoices } from '../../../platform/sheets/import-shapes';
import { Questions } from '../../../platform/sheets/questions';
import { readImport } from '../../../platform/sheets/read-import';
import { reportOn } from '../../../platform/sheets/report';
import { listSyllabuses } from '../queries';
import type { SyllabusReport } from '../shapes';
import { SyllabusPlan } from './plan';
import { SYLLABUS, readSyllabusLine, type SyllabusLine } from './read-lines';

const ROWS_PER_INSERT = 1000;

export async function importSubjects(
  { db, write, request }: { db: Db; write: Write; request: Request },
  bytes: Buffer,
  choices: ImportChoices,
): Promise<SyllabusReport> {
  const file = await readImport(bytes, SYLLABUS, choices, requestedLanguage(request));
  const lines = await mapYielding(file.lines, readSyllabusLine);
  const plan = choices.dryRun
    ? new SyllabusPlan(await listSyllabuses(db, {}), lines)
    : await write((tx) => store(tx, lines));
  return {
    ...(await reportOn(file, plan.rows, new Questions())),
    subjectsAdded: plan.newSubjects.length,
    chaptersAdded: plan.newChapters.length,
    chaptersUpdated: plan.retimed.length,
  };
}

async function store(tx: Transaction, lines: readonly SyllabusLine[]): Promise<SyllabusPlan> {
  // Two imports of one file would both find a subject missing, and there is no row of it to lock.
  await sql`select pg_advisory_xact_lock(hashtext('classwire subject imports'))`.execute(tx.db);
  await tx.db.selectFrom('subjects').select('id').orderBy('id').forNoKeyUpdate().execute();
  const plan = new SyllabusPlan(await listSyllabuses(tx.db, {}), lines);
  const { newSubjects, newChapters, retimed } = plan;

  if (newSubjects.length > 0) await tx.db.insertInto('subjects').values(newSubjects).execute();
  for (const chapters of chunksOf(newChapters, ROWS_PER_INSERT)) {
    await tx.db.insertInto('chapters').values(chapters).execute();
  }
  await sql`
    update chapters set planned_minutes = given."plannedMinutes"
    from json_to_recordset(${JSON.stringify(retimed)}::text::json) as given (id uuid, "plannedMinutes" int)
    where chapters.id = given.id
  `.execute(tx.db);

  const added = newSubjects.map(({ id }) => id);
  const changed = [...new Set([...newChapters, ...retimed].map(({ subjectId }) => subjectId))];
  if (added.length > 0) await announce(tx, 'SubjectChanged', { subjectIds: added });
  if (changed.length > 0) await announce(tx, 'ChaptersChanged', { subjectIds: changed });
  return plan;
}

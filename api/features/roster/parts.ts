import { sql } from 'kysely';
import { may, type Actor } from '../../platform/access/permissions';
import type { Transaction } from '../../platform/actions/transaction';
import type { Db } from '../../platform/db/database';
import { forbidden } from '../../platform/refusals';
import { findActor } from '../auth';
import type { StudentInBatch } from '../batches';
import { storeEnrolments, storePeople } from './actions';
import type { Entry } from './entries';
import { planImport, type Plan, type Step } from './plan';
import type { ImportOptions } from './shapes';

// The embedded engine runs one transaction at a time, so an import is applied in short ones. It is saved in parts
// beforehand, which lets it go on after a crash.

/** A person, an invitation and an enrolment each count as one unit of work. */
const WORK_PER_PART = 500;
/** Each batch is locked and checked, and its chat group is brought up to date. */
const WORK_PER_BATCH = 40;

interface Part {
  entries: Entry[];
  enrolments: StudentInBatch[];
}

/** The people come first, then their enrolments batch by batch, so that few parts touch any one batch. */
export function splitIntoParts(steps: readonly Step[]): Part[] {
  let part: Part = { entries: [], enrolments: [] };
  const parts = [part];
  let work = 0;
  function partWithRoomFor(units: number): Part {
    if (work >= WORK_PER_PART) {
      part = { entries: [], enrolments: [] };
      parts.push(part);
      work = 0;
    }
    work += units;
    return part;
  }

  for (const { id, entry, invite } of steps) {
    const laterLines = entry.laterLines.map((line) => ({ ...line, batchCells: [] }));
    partWithRoomFor(invite ? 2 : 1).entries.push({ ...entry, plannedId: id, batchCells: [], laterLines });
  }
  const enrolments = steps
    .flatMap((step) => step.enrolments)
    .sort((one, other) => one.batchId.localeCompare(other.batchId));
  for (const [index, enrolment] of enrolments.entries()) {
    const isNextBatch = enrolment.batchId !== enrolments[index - 1]?.batchId;
    partWithRoomFor(isNextBatch ? WORK_PER_BATCH : 1).enrolments.push(enrolment);
  }
  return parts;
}

/** Answers the import's id. Nothing is applied until `startImport`. */
export async function saveParts(
  { db, actor, now }: { db: Db; actor: Actor; now: string },
  parts: Part[],
  options: ImportOptions,
): Promise<string> {
  const { id } = await db
    .insertInto('rosterImports')
    .values({ userId: actor.id, options: JSON.stringify(options), createdAt: now })
    .returning('id')
    .executeTakeFirstOrThrow();
  for (const [position, part] of parts.entries()) {
    await db
      .insertInto('rosterImportParts')
      .values({ importId: id, position, content: JSON.stringify(part) })
      .execute();
  }
  return id;
}

export async function startImport(tx: Transaction, importId: string): Promise<Plan | undefined> {
  await tx.db.updateTable('rosterImports').set({ started: true }).where('id', '=', importId).execute();
  return applyNextPart(tx, importId);
}

/**
 * Plans the part's people afresh, since they and the importer's roles may have changed since it was saved.
 * Answers the steps taken and the rows that correct the preview, or undefined once no part is left.
 */
export async function applyNextPart(tx: Transaction, importId: string): Promise<Plan | undefined> {
  // One part at a time across all nodes, so that each is planned against the result of the last.
  await sql`select pg_advisory_xact_lock(hashtext('classwire roster imports'))`.execute(tx.db);
  const part = await tx.db
    .selectFrom('rosterImportParts')
    .innerJoin('rosterImports', 'rosterImports.id', 'importId')
    .select(['position', 'content', 'userId', 'options'])
    .where('importId', '=', importId)
    .orderBy('position')
    .limit(1)
    .executeTakeFirst();
  if (!part) {
    await discardImport(tx.db, importId);
    return undefined;
  }

  const actor = await readImporter(tx.db, part.userId);
  const { entries, enrolments } = JSON.parse(part.content) as Part;
  const plan = await planImport(
    { db: tx.db, actor, now: tx.now },
    entries,
    JSON.parse(part.options) as ImportOptions,
  );
  await storePeople(tx, actor, plan.steps);
  await storeEnrolments(tx, actor, enrolments);
  await tx.db
    .deleteFrom('rosterImportParts')
    .where('importId', '=', importId)
    .where('position', '=', part.position)
    .execute();
  return { steps: plan.steps, rows: rowsUnlikePreview(plan) };
}

/** Lines that are now refused, or that have turned out to mean another account and so are not enrolled. */
function rowsUnlikePreview({ rows, steps }: Plan): Plan['rows'] {
  const rematched = new Set(
    steps.filter(({ id, entry }) => id !== entry.plannedId).map(({ entry }) => entry.line),
  );
  return rows.filter((row) => row.outcome === 'refused' || rematched.has(row.sameAsLine ?? row.line));
}

export async function discardImport(db: Db, importId: string): Promise<void> {
  await db.deleteFrom('rosterImports').where('id', '=', importId).execute();
}

async function readImporter(db: Db, id: string): Promise<Actor> {
  const actor = await findActor(db, id);
  if (!actor || !may(actor, 'USERS_MANAGE')) throw forbidden('You may no longer import people.');
  return actor;
}

import { sql } from 'kysely';
import { msg } from '../../../languages/server';
import { may, type Actor } from '../../platform/access/permissions';
import type { Transaction } from '../../platform/actions/transaction';
import type { Db } from '../../platform/db/database';
import { mapYielding } from '../../platform/map-yielding';
import { forbidden } from '../../platform/refusals';
import { findActor } from '../auth';
import type { StudentInBatch } from '../batches';
import { storeNamedGuardians, type NamedGuardian } from '../families';
import { storeBatches, storeEnrolments, storePeople } from './actions';
import type { Entry } from './entries';
import type { NewBatch } from './named-batches';
import { planImport, type Plan } from './plan';
import type { FamilyPlan } from './plan-families';
import type { ImportOptions } from './shapes';

// The embedded engine runs one transaction at a time, so an import is applied in short ones. It is saved in parts
// beforehand, which lets it go on after a crash.

/** A person, an invitation and an enrolment each count as one unit of work. */
const WORK_PER_PART = 250;
/** A guardian is a person and a link. */
const WORK_PER_GUARDIAN = 2;
/** Each batch is locked and checked, and its chat group is brought up to date. */
const WORK_PER_BATCH = 40;

interface Part {
  entries: Entry[];
  /** A part that an earlier release saved has neither guardians nor batches. */
  guardians?: NamedGuardian[];
  batches?: NewBatch[];
  enrolments: StudentInBatch[];
}

/** What a part did. */
export type Applied = Pick<Plan, 'rows' | 'steps'>;

/** The people come first, then their guardians, then enrolments batch by batch, so that few parts touch any one batch. */
export async function splitIntoParts({ steps, guardians, newBatches }: FamilyPlan): Promise<Part[]> {
  const emptyPart = (): Required<Part> => ({ entries: [], guardians: [], batches: [], enrolments: [] });
  let part = emptyPart();
  const parts = [part];
  let work = 0;
  function partWithRoomFor(units: number): Required<Part> {
    if (work >= WORK_PER_PART) {
      part = emptyPart();
      parts.push(part);
      work = 0;
    }
    work += units;
    return part;
  }

  await mapYielding(steps, ({ id, entry, invite }) => {
    const laterLines = entry.laterLines.map((line) => ({ ...line, batchCells: [] }));
    const units = 1 + Number(invite) + (entry.details.guardianEmail ? WORK_PER_GUARDIAN : 0);
    partWithRoomFor(units).entries.push({ ...entry, plannedId: id, batchCells: [], laterLines });
  });
  for (const guardian of guardians) {
    partWithRoomFor(WORK_PER_GUARDIAN + Number(guardian.invite)).guardians.push(guardian);
  }
  for (const batch of newBatches) partWithRoomFor(WORK_PER_BATCH).batches.push(batch);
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

export async function startImport(tx: Transaction, importId: string): Promise<Applied | undefined> {
  await tx.db.updateTable('rosterImports').set({ started: true }).where('id', '=', importId).execute();
  return applyNextPart(tx, importId);
}

/**
 * Plans the part's people afresh, since they and the importer's roles may have changed since it was saved.
 * Answers the steps taken and the rows that correct the preview, or undefined once no part is left.
 */
export async function applyNextPart(tx: Transaction, importId: string): Promise<Applied | undefined> {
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
  const { entries, guardians = [], batches = [], enrolments } = JSON.parse(part.content) as Part;
  const plan = await planImport(
    { db: tx.db, actor, now: tx.now, settings: tx.settings },
    entries,
    JSON.parse(part.options) as ImportOptions,
  );
  await storePeople(tx, actor, plan.steps);
  await storeNamedGuardians(tx, actor, guardians);
  await storeBatches(tx, actor, batches);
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
  if (!actor || !may(actor, 'USERS_MANAGE')) throw forbidden(msg('You may no longer import people.'));
  return actor;
}

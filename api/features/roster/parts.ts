import { sql } from 'kysely';
import { may, type Actor } from '../../platform/access/permissions';
import type { Transaction } from '../../platform/actions/transaction';
import type { Db } from '../../platform/db/database';
import { forbidden } from '../../platform/refusals';
import { findActor } from '../auth';
import { storePeople } from './actions';
import type { Entry } from './entries';
import { planImport, type Plan, type Step } from './plan';
import type { ImportOptions } from './shapes';

// The embedded engine runs one transaction at a time, so an import is applied in short ones. It is saved in parts
// beforehand, which lets it go on after a crash.

/** A person, an invitation and an enrolment each count as one unit of work. */
const WORK_PER_PART = 500;
/** Each batch is locked and checked, and its chat group is brought up to date. */
const WORK_PER_BATCH = 10;

export function splitIntoParts(steps: readonly Step[]): Entry[][] {
  const parts: Entry[][] = [];
  const batchIds = new Set<string>();
  let work = Infinity;
  for (const { entry, enrolments, invite } of steps) {
    if (work + batchIds.size * WORK_PER_BATCH >= WORK_PER_PART) {
      parts.push([]);
      batchIds.clear();
      work = 0;
    }
    parts.at(-1)?.push(entry);
    work += 1 + Number(invite) + enrolments.length;
    for (const { batchId } of enrolments) batchIds.add(batchId);
  }
  return parts;
}

/** Answers the import's id. Nothing is applied until `startImport`. */
export async function saveParts(
  { db, actor, now }: { db: Db; actor: Actor; now: string },
  parts: Entry[][],
  options: ImportOptions,
): Promise<string> {
  const { id } = await db
    .insertInto('rosterImports')
    .values({ userId: actor.id, options: JSON.stringify(options), createdAt: now })
    .returning('id')
    .executeTakeFirstOrThrow();
  for (const [position, entries] of parts.entries()) {
    await db
      .insertInto('rosterImportParts')
      .values({ importId: id, position, entries: JSON.stringify(entries) })
      .execute();
  }
  return id;
}

export async function startImport(tx: Transaction, importId: string): Promise<Plan | undefined> {
  await tx.db.updateTable('rosterImports').set({ started: true }).where('id', '=', importId).execute();
  return applyNextPart(tx, importId);
}

/**
 * Plans the part afresh, since people, batches and the importer's roles may have changed since it was saved.
 * Answers what was done, or undefined once no part is left.
 */
export async function applyNextPart(tx: Transaction, importId: string): Promise<Plan | undefined> {
  // One part at a time across all nodes, so that each is planned against the result of the last.
  await sql`select pg_advisory_xact_lock(hashtext('classwire roster imports'))`.execute(tx.db);
  const part = await tx.db
    .selectFrom('rosterImportParts')
    .innerJoin('rosterImports', 'rosterImports.id', 'importId')
    .select(['position', 'entries', 'userId', 'options'])
    .where('importId', '=', importId)
    .orderBy('position')
    .limit(1)
    .executeTakeFirst();
  if (!part) {
    await discardImport(tx.db, importId);
    return undefined;
  }

  const actor = await readImporter(tx.db, part.userId);
  const entries = JSON.parse(part.entries) as Entry[];
  const plan = await planImport(
    { db: tx.db, actor, now: tx.now },
    entries,
    JSON.parse(part.options) as ImportOptions,
  );
  await storePeople(tx, actor, plan.steps);
  await tx.db
    .deleteFrom('rosterImportParts')
    .where('importId', '=', importId)
    .where('position', '=', part.position)
    .execute();
  return plan;
}

export async function discardImport(db: Db, importId: string): Promise<void> {
  await db.deleteFrom('rosterImports').where('id', '=', importId).execute();
}

async function readImporter(db: Db, id: string): Promise<Actor> {
  const actor = await findActor(db, id);
  if (!actor || !may(actor, 'USERS_MANAGE')) throw forbidden('You may no longer import people.');
  return actor;
}

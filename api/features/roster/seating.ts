import { sql } from 'kysely';
import type { Actor } from '../../platform/access/permissions';
import type { Db } from '../../platform/db/database';
import { hasNotLeft, managesBatch, MAX_BATCH_SIZE, type StudentInBatch } from '../batches';
import { partsOf, quote, type Entry } from './entries';

interface OpenBatch {
  id: string;
  name: string;
  managed: boolean;
  ended: boolean;
  students: Set<string>;
}

interface Seating {
  places: StudentInBatch[];
  batchNames: string[];
  warnings: string[];
}

/** Punctuation counts: "Maths A+" is not "Maths A". */
function keyOf(name: string): string {
  return name.normalize().toLowerCase().replace(/\s+/g, ' ');
}

/** The batches that a roster names, filling up as its lines are given their places. */
export class Batches {
  private constructor(private readonly byName: Map<string, OpenBatch[]>) {}

  static async read(db: Db, actor: Actor, now: string, entries: readonly Entry[]): Promise<Batches> {
    const cells = new Set(entries.flatMap((entry) => entry.batchCells));
    const named = new Set([...cells].flatMap((cell) => [cell, ...partsOf(cell)]).map(keyOf));
    const byName = new Map<string, OpenBatch[]>();
    if (named.size === 0) return new Batches(byName);

    const batches = await db
      .selectFrom('batches')
      .select(['id', 'name', managesBatch(actor, 'batches.id').as('managed')])
      .select(
        sql<boolean>`coalesce(end_date < (${now}::timestamptz at time zone time_zone)::date, false)`.as(
          'ended',
        ),
      )
      .select(
        sql<string[]>`array(
          select student_id::text from enrolments where batch_id = batches.id and ${hasNotLeft(now)}
        )`.as('studentIds'),
      )
      .where('archived', '=', false)
      .execute();
    for (const { studentIds, ...batch } of batches) {
      const key = keyOf(batch.name);
      if (named.has(key)) {
        byName.set(key, [...(byName.get(key) ?? []), { ...batch, students: new Set(studentIds) }]);
      }
    }
    return new Batches(byName);
  }

  /** A batch that cannot take the student costs the line that place only: a later import can still give it. */
  seat(studentId: string, cells: readonly string[]): Seating {
    const seating: Seating = { places: [], batchNames: [], warnings: [] };
    for (const name of cells.flatMap((cell) => (this.byName.has(keyOf(cell)) ? cell : partsOf(cell)))) {
      const running = this.byName.get(keyOf(name))?.filter((batch) => !batch.ended) ?? [];
      if (running.some((batch) => batch.students.has(studentId))) continue;

      const batch = pickBatch(running, name);
      if (typeof batch === 'string') {
        seating.warnings.push(`Not enrolled: ${batch}`);
        continue;
      }
      batch.students.add(studentId);
      seating.places.push({ batchId: batch.id, studentId });
      seating.batchNames.push(batch.name);
    }
    return seating;
  }
}

/** The one batch of this name that can take a student, or why there is none. */
function pickBatch(running: OpenBatch[], name: string): OpenBatch | string {
  const [batch, twin] = running.filter(({ managed }) => managed);
  if (running.length === 0) return `no current batch is called ${quote(name)}.`;
  if (!batch) return `you do not coordinate ${quote(name)}.`;
  if (twin) return `several batches are called ${quote(name)}.`;
  if (batch.students.size >= MAX_BATCH_SIZE) return `${quote(name)} is full, at ${MAX_BATCH_SIZE} students.`;
  return batch;
}

import { sql } from 'kysely';
import type { Actor } from '../../platform/access/permissions';
import type { Db } from '../../platform/db/database';
import { isAnyOf } from '../../platform/db/expressions';
import { mapYielding } from '../../platform/map-yielding';
import { quote } from '../../platform/sheets/report';
import { MAX_BATCH_SIZE, hasNotLeft, managesBatch } from '../batches';
import { partsOf, type Entry } from './entries';

interface OpenBatch {
  id: string;
  name: string;
  managed: boolean;
  students: Set<string>;
}

const MAX_COMMAS_IN_NAME = 4;

/** Punctuation counts: "Maths A+" is not "Maths A". Spacing does not. */
function keyOf(name: string): string {
  return name.normalize().toLowerCase().replace(/\s+/g, ' ').replace(/ ?, ?/g, ',');
}

/** The batches that a roster names, filling up as its lines are planned. */
export class NamedBatches {
  /** A batch that has ended leaves its name here with an empty list. */
  private readonly byName = new Map<string, OpenBatch[]>();

  static async read(db: Db, actor: Actor, now: string, entries: readonly Entry[]): Promise<NamedBatches> {
    const batches = new NamedBatches();
    const lines = entries.flatMap((entry) => [entry, ...entry.laterLines]);
    const cells = new Set(lines.flatMap((line) => line.batchCells));
    if (cells.size > 0) {
      await batches.readNames(db, actor, now);
      await batches.readStudents(db, now, [...cells]);
    }
    return batches;
  }

  /** A batch that cannot take the student costs the line only that enrolment: a later import can still make it. */
  enrol(
    studentId: string,
    cells: readonly string[],
    obstacle?: string,
  ): { joined: OpenBatch[]; problems: string[] } {
    if (obstacle && cells.length > 0) return { joined: [], problems: [`Not enrolled: ${obstacle}`] };
    const joined: OpenBatch[] = [];
    const problems: string[] = [];
    for (const name of cells.flatMap((cell) => this.namesIn(cell))) {
      const running = this.byName.get(keyOf(name)) ?? [];
      if (running.some((batch) => batch.students.has(studentId))) continue;

      const batch = pickBatch(running, name);
      if (typeof batch === 'string') {
        problems.push(`Not enrolled: ${batch}`);
        continue;
      }
      batch.students.add(studentId);
      joined.push(batch);
    }
    return { joined, problems };
  }

  /** Commas separate names only in a cell that has no other separator, and never within a batch's own name. */
  private namesIn(cell: string): string[] {
    if (this.byName.has(keyOf(cell))) return [cell];
    if (/[;|؛]/.test(cell)) return partsOf(cell, /[;|؛]/);

    const pieces = partsOf(cell, /,/);
    const names: string[] = [];
    while (pieces.length > 0) {
      let count = Math.min(pieces.length, MAX_COMMAS_IN_NAME + 1);
      while (count > 1 && !this.byName.has(keyOf(pieces.slice(0, count).join()))) count--;
      names.push(pieces.splice(0, count).join(', '));
    }
    return names;
  }

  private async readNames(db: Db, actor: Actor, now: string): Promise<void> {
    const hasEnded = sql<boolean>`coalesce(end_date < (${now}::timestamptz at time zone time_zone)::date, false)`;
    const batches = await db
      .selectFrom('batches')
      .select(['id', 'name', managesBatch(actor, 'batches.id').as('managed'), hasEnded.as('ended')])
      .where('archived', '=', false)
      .execute();
    for (const { ended, ...batch } of batches) {
      const running = this.byName.get(keyOf(batch.name)) ?? [];
      if (!ended) running.push({ ...batch, students: new Set() });
      this.byName.set(keyOf(batch.name), running);
    }
  }

  private async readStudents(db: Db, now: string, cells: string[]): Promise<void> {
    const named = await mapYielding(cells, (cell) =>
      this.namesIn(cell).flatMap((name) => this.byName.get(keyOf(name)) ?? []),
    );
    const byId = new Map(named.flat().map((batch) => [batch.id, batch]));
    const students = sql<string>`(
      select coalesce(string_agg(student_id::text, ','), '') from enrolments
      where batch_id = batches.id and ${hasNotLeft(now)}
    )`;
    const rosters = await db
      .selectFrom('batches')
      .select(['id', students.as('studentIds')])
      .where(isAnyOf('id', [...byId.keys()]))
      .execute();
    for (const { id, studentIds } of rosters) {
      for (const studentId of studentIds.split(',').filter(Boolean)) byId.get(id)?.students.add(studentId);
    }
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

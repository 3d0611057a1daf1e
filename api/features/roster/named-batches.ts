import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { msg, type Text } from '../../../languages/server';
import type { Actor } from '../../platform/access/permissions';
import type { Db } from '../../platform/db/database';
import { isAnyOf } from '../../platform/db/expressions';
import { groupBy } from '../../platform/group-by';
import { mapYielding } from '../../platform/map-yielding';
import { tooLarge } from '../../platform/refusals';
import { nameKey } from '../../platform/sheets/cells';
import type { Questions } from '../../platform/sheets/questions';
import { quote } from '../../platform/sheets/report';
import { dayOf } from '../../platform/time';
import { MAX_BATCH_SIZE, hasNotLeft, managesBatch } from '../batches';
import { partsOf, type Entry } from './entries';
import type { ImportOptions } from './shapes';
import { lineOfText } from './values';

interface OpenBatch {
  id: string;
  name: string;
  managed: boolean;
  students: Set<string>;
}

export interface NewBatch {
  id: string;
  name: string;
  startDate: string;
}

interface Context {
  db: Db;
  actor: Actor;
  now: string;
  questions: Questions;
}

const MAX_COMMAS_IN_NAME = 4;
const MAX_NEW_BATCHES = 1000;
const NAMES_IN_QUESTION = 12;
const OTHER_SEPARATOR = /[;|؛]/;

/** The batches that a roster names, filling up as its lines are planned. */
export class NamedBatches {
  /** A batch that has ended leaves its name here with an empty list. */
  private readonly byName = new Map<string, OpenBatch[]>();

  private readonly missing: (OpenBatch & NewBatch)[] = [];

  static async read(
    context: Context,
    entries: readonly Entry[],
    options: ImportOptions,
  ): Promise<NamedBatches> {
    const { db, actor, now } = context;
    const cellsOf = (some: readonly Entry[]): string[] => [
      ...new Set(some.flatMap((entry) => [entry, ...entry.laterLines]).flatMap((line) => line.batchCells)),
    ];
    const isStudent = ({ roles }: Entry): boolean =>
      (roles.length > 0 ? roles : [options.role ?? 'STUDENT']).includes('STUDENT');

    const batches = new NamedBatches();
    const cells = cellsOf(entries);
    if (cells.length > 0) {
      await batches.readNames(db, actor, now);
      await batches.readStudents(db, now, cells);
      await batches.offerMissing(
        context,
        cellsOf(entries.filter((entry) => !entry.fault && isStudent(entry))),
        options,
      );
    }
    return batches;
  }

  /** The missing batches that the person has asked for, and that some student joins. */
  get toMake(): NewBatch[] {
    return this.missing
      .filter(({ students }) => students.size > 0)
      .map(({ id, name, startDate }) => ({ id, name, startDate }));
  }

  /** A batch that cannot take the student costs the line only that enrolment: a later import can still make it. */
  enrol(
    studentId: string,
    cells: readonly string[],
    obstacle?: Text,
  ): { joined: OpenBatch[]; problems: Text[] } {
    if (obstacle && cells.length > 0) return { joined: [], problems: [obstacle] };
    const joined: OpenBatch[] = [];
    const problems: Text[] = [];
    for (const name of cells.flatMap((cell) => this.namesIn(cell))) {
      const running = this.byName.get(nameKey(name)) ?? [];
      if (running.some((batch) => batch.students.has(studentId))) continue;

      const batch = pickBatch(running, name);
      if ('obstacle' in batch) {
        problems.push(batch.obstacle);
        continue;
      }
      batch.students.add(studentId);
      joined.push(batch);
    }
    return { joined, problems };
  }

  /** Commas separate names only in a cell that has no other separator, and never within a batch's own name. */
  private namesIn(cell: string): string[] {
    if (this.byName.has(nameKey(cell))) return [cell];
    if (OTHER_SEPARATOR.test(cell)) return partsOf(cell, OTHER_SEPARATOR);

    const pieces = partsOf(cell, /,/);
    const names: string[] = [];
    while (pieces.length > 0) {
      let count = Math.min(pieces.length, MAX_COMMAS_IN_NAME + 1);
      while (count > 1 && !this.byName.has(nameKey(pieces.slice(0, count).join()))) count--;
      names.push(pieces.splice(0, count).join(', '));
    }
    return names;
  }

  private async offerMissing(
    { actor, now, questions }: Context,
    cells: string[],
    { guided }: ImportOptions,
  ): Promise<void> {
    const isMissing = (name: string): boolean =>
      !this.byName.get(nameKey(name))?.length && lineOfText(name) !== undefined;
    const found = await mapYielding(cells, (cell) => ({ cell, names: this.namesIn(cell) }));
    const split = distinct(found.flatMap(({ names }) => names.filter(isMissing)));
    if (split.length === 0) return;
    // "Maths, year 7" may be one new batch, or two.
    const whole = distinct(
      found.flatMap(({ cell, names }) =>
        (!OTHER_SEPARATOR.test(cell) && names.some(isMissing) ? [cell] : names).filter(isMissing),
      ),
    );

    const answer = questions.ask({
      id: 'makeBatches',
      text: msg('The file names batches that the school does not have: {names}. Make them?', {
        names: someOf(split),
      }),
      options: [
        { value: 'yes', label: msg('Yes, make them') },
        ...(whole.join('\n') === split.join('\n')
          ? []
          : [
              {
                value: 'whole',
                label: msg('Yes, with commas inside names: {names}', { names: someOf(whole) }),
              },
            ]),
        { value: 'no', label: msg('No, import the students without them') },
      ],
      // Programs that were written before this question existed must get what they always got.
      assumed: guided ? undefined : 'no',
    });
    if (!answer || answer === 'no') return;

    const names = answer === 'whole' ? whole : split;
    if (names.length > MAX_NEW_BATCHES) {
      throw tooLarge(
        msg('An import makes at most {limit, number} batches. Check which column is read as Batch.', {
          limit: MAX_NEW_BATCHES,
        }),
      );
    }
    const today = dayOf(now, actor.school.timeZone);
    const startDate =
      questions.askDate({
        id: 'batchesStart',
        text: msg('When do the new batches start?'),
        assumed: today,
      }) ?? today;
    for (const name of names) {
      const batch = { id: randomUUID(), name, startDate, managed: true, students: new Set<string>() };
      this.missing.push(batch);
      this.byName.set(nameKey(name), [batch]);
    }
  }

  private async readNames(db: Db, actor: Actor, now: string): Promise<void> {
    const hasEnded = sql<boolean>`coalesce(end_date < (${now}::timestamptz at time zone time_zone)::date, false)`;
    const batches = await db
      .selectFrom('batches')
      .select(['id', 'name', managesBatch(actor, 'batches.id').as('managed'), hasEnded.as('ended')])
      .where('archived', '=', false)
      .execute();
    for (const { ended, ...batch } of batches) {
      const running = this.byName.get(nameKey(batch.name)) ?? [];
      if (!ended) running.push({ ...batch, students: new Set() });
      this.byName.set(nameKey(batch.name), running);
    }
  }

  private async readStudents(db: Db, now: string, cells: string[]): Promise<void> {
    const named = await mapYielding(cells, (cell) =>
      this.namesIn(cell).flatMap((name) => this.byName.get(nameKey(name)) ?? []),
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
function pickBatch(running: OpenBatch[], name: string): OpenBatch | { obstacle: Text } {
  const [batch, twin] = running.filter(({ managed }) => managed);
  if (running.length === 0) {
    return { obstacle: msg('Not enrolled: no current batch is called {name}.', { name: quote(name) }) };
  }
  if (!batch) return { obstacle: msg('Not enrolled: you do not coordinate {name}.', { name: quote(name) }) };
  if (twin) {
    return { obstacle: msg('Not enrolled: several batches are called {name}.', { name: quote(name) }) };
  }
  if (batch.students.size >= MAX_BATCH_SIZE) {
    return {
      obstacle: msg('Not enrolled: {name} is full, at {limit} students.', {
        name: quote(name),
        limit: MAX_BATCH_SIZE,
      }),
    };
  }
  return batch;
}

/** Each as it is first spelled. */
function distinct(names: string[]): string[] {
  return [...groupBy(names, nameKey).values()].flatMap((spellings) => spellings.slice(0, 1));
}

function someOf(names: string[]): Text {
  const shown = names.slice(0, NAMES_IN_QUESTION).map(quote).join(', ');
  const count = names.length - NAMES_IN_QUESTION;
  return count > 0 ? msg('{names} and {count, number} more', { names: shown, count }) : shown;
}

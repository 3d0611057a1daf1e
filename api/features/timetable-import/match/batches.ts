import { sql } from 'kysely';
import { dayText } from '../../../../languages/dates';
import { msg, type Message } from '../../../../languages/server';
import type { Actor } from '../../../platform/access/permissions';
import type { Db } from '../../../platform/db/database';
import { groupBy } from '../../../platform/group-by';
import { mapYielding } from '../../../platform/map-yielding';
import { nameShape } from '../../../platform/shapes';
import { questionId, type Questions } from '../../../platform/sheets/questions';
import { quote } from '../../../platform/sheets/report';
import { badField } from '../../../platform/refusals';
import { assertManages, hasNotLeft, managesBatch } from '../../batches';
import { LineFault, type Entry } from '../entry';
import type { Person } from './directory';

const MAX_NAMES_IN_A_BATCH_NAME = 3;

/** A batch that lines go into. One that the import will make has no dates yet, and a stand-in for its id. */
export interface Target {
  id: string;
  name: string;
  timeZone: string;
  startDate: string | null;
  endDate: string | null;
  managed: boolean;
  studentIds: string[];
  /** The other batches that some of its students are in. */
  sharedWith: string[];
  isNew?: boolean;
}

/** Punctuation counts: "Maths A+" is not "Maths A". Letter case and spacing do not. */
export function keyOfName(name: string): string {
  return name.normalize().toLowerCase().replace(/\s+/g, '');
}

const keyOfStudents = (ids: readonly string[]): string => `students ${ids.toSorted().join()}`;

/** Finds each line's batch: the one that it names, or the default, or the one that holds just its students. */
export class Batches {
  private readonly byKey = new Map<string, Target[]>();
  private defaultBatch?: Target;

  private constructor(
    private readonly timeZone: string,
    private readonly questions: Questions,
  ) {}

  static async read(
    { db, actor, now }: { db: Db; actor: Actor; now: string },
    questions: Questions,
    batchId?: string,
  ): Promise<Batches> {
    const studentIds = sql<string[]>`(
      select coalesce(json_agg(student_id), '[]') from enrolments where batch_id = batches.id and ${hasNotLeft(now)}
    )`;
    const rows = await db
      .selectFrom('batches')
      .select(['id', 'name', 'timeZone', 'startDate', 'endDate'])
      .select([managesBatch(actor, 'batches.id').as('managed'), studentIds.as('studentIds')])
      .where('archived', '=', false)
      .orderBy('name')
      .orderBy('id')
      .execute();

    const seats = rows.flatMap(({ id, studentIds }) => studentIds.map((studentId) => ({ id, studentId })));
    const seatsOf = groupBy(seats, ({ studentId }) => studentId);
    const targets = await mapYielding(rows, (row): Target => {
      const ids = new Set(
        row.studentIds.flatMap((studentId) => seatsOf.get(studentId) ?? []).map(({ id }) => id),
      );
      return { ...row, sharedWith: [...ids].filter((id) => id !== row.id) };
    });

    const batches = new Batches(actor.school.timeZone, questions);
    for (const target of targets) {
      batches.list(target, keyOfName(target.name), target.id);
      if (target.managed) batches.list(target, keyOfStudents(target.studentIds));
    }
    if (batchId) {
      await assertManages(db, actor, [batchId]);
      batches.defaultBatch = targets.find(({ id }) => id === batchId);
      if (!batches.defaultBatch) throw badField('batchId', msg('That batch was not found, or is archived.'));
    }
    return batches;
  }

  of(entry: Entry, students: readonly Person[]): Target {
    if (entry.batch) return this.named(entry.batch);
    if (this.defaultBatch) return this.defaultBatch;
    return students.length > 0 ? this.holding(students, entry.name) : this.named(entry.name);
  }

  private named(name: string): Target {
    const namesakes = this.byKey.get(keyOfName(name));
    if (!namesakes) {
      if (this.mayMakeBatches(name)) return this.make(name, keyOfName(name));
      throw new LineFault(
        msg('No batch is called {name}. Choose a batch, or have it made.', { name: quote(name) }),
      );
    }
    const managed = namesakes.filter((batch) => batch.managed);
    if (managed.length === 0) {
      throw new LineFault(msg('You do not coordinate {name}.', { name: quote(name) }));
    }
    return this.oneOf(
      managed,
      name,
      msg('Several batches are called {name}. Which is meant?', { name: quote(name) }),
    );
  }

  private holding(students: readonly Person[], className: string): Target {
    const key = keyOfStudents(students.map(({ id }) => id));
    const names = students.map(({ name }) => name).join(', ');
    const holders = this.byKey.get(key);
    if (holders) {
      return this.oneOf(
        holders,
        key,
        msg('Which batch is for the lessons of {names}?', { names: quote(names) }),
      );
    }
    return this.make(students.length <= MAX_NAMES_IN_A_BATCH_NAME ? names : className, key);
  }

  private oneOf(batches: readonly Target[], about: string, text: Message): Target {
    const [first, second] = batches;
    if (first && !second) return first;
    const options = batches.map(({ id, name, startDate }) => ({
      value: id,
      label: msg('{name}, from {day}', { name, day: dayText(startDate ?? '') }),
    }));
    const answer = this.questions.ask({ id: questionId('batch', about), text, options });
    const batch = batches.find(({ id }) => id === answer);
    if (!batch) throw new LineFault(text);
    return batch;
  }

  /** Not assumed, since a slip in a name would make a batch too. */
  private mayMakeBatches(example: string): boolean {
    const answer = this.questions.ask({
      id: 'newBatches',
      text: msg('Make the batches that do not exist yet, such as {example}?', { example: quote(example) }),
      options: [
        { value: 'make', label: msg('Make them') },
        { value: 'refuse', label: msg('Leave their lines out') },
      ],
      assumed: 'refuse',
    });
    return answer === 'make';
  }

  private make(name: string, key: string): Target {
    const checked = nameShape.safeParse(name).data;
    if (!checked) throw new LineFault(msg('{name} cannot be the name of a batch.', { name: quote(name) }));
    const undated = { startDate: null, endDate: null, timeZone: this.timeZone };
    const target = {
      id: key,
      name: checked,
      ...undated,
      managed: true,
      studentIds: [],
      sharedWith: [],
      isNew: true,
    };
    this.list(target, key);
    return target;
  }

  private list(target: Target, ...keys: string[]): void {
    for (const key of keys) this.byKey.set(key, [...(this.byKey.get(key) ?? []), target]);
  }
}

import { setTimeout as pause } from 'node:timers/promises';
import { msg } from '../../../../languages/server';
import { may, mayAll, type Actor } from '../../../platform/access/permissions';
import type { Transaction, Write } from '../../../platform/actions/transaction';
import { groupBy } from '../../../platform/group-by';
import { mapYielding } from '../../../platform/map-yielding';
import { Refusal, conflict } from '../../../platform/refusals';
import { findActor } from '../../auth';
import { createBatch, enrolStudents } from '../../batches';
import { addLaidOutClasses, createHoliday } from '../../classes';
import type { Target } from '../match/batches';
import type { Intake, Plan } from '../plan/plan';
import type { Planning } from '../plan/planning';
import type { Added } from '../shapes';
import { layOut, stretchesOf, type Stretch } from './rows';

// The embedded engine runs one transaction at a time, so an import is stored in short ones, each complete in itself.
// After a crash, the same file adds what is missing.

/** A meeting is one unit of work. */
const WORK_PER_PART = 200;
const WORK_PER_CLASS = 10;
/** A chat message takes several queries. Without a pause, each of them would wait for another part. */
const PAUSE_MS = 20;

const workOf = ({ lessons }: Stretch): number => WORK_PER_CLASS + lessons.length;
const heldOf = ({ lessons }: Pick<Stretch, 'lessons'>): number =>
  lessons.filter(({ cancelled }) => !cancelled).length;
const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

export function countsOf({ intakes, holidays, classes }: Plan): Added {
  return {
    classes: classes.length,
    meetings: sum(classes.map(heldOf)),
    batches: intakes.filter(({ batch }) => batch.isNew).length,
    enrolments: sum(intakes.map(({ studentIds }) => studentIds.size)),
    holidays: holidays.length,
  };
}

/** Stores a plan. What has become impossible since it was made refuses its own lines, and the rest goes on. */
export class Storing {
  private readonly added: Added = { classes: 0, meetings: 0, batches: 0, enrolments: 0, holidays: 0 };
  private readonly madeBatchIds = new Map<Target, string>();
  private readonly stoppedClassIds = new Set<string>();

  constructor(
    private readonly planning: Planning,
    private readonly write: Write,
    private readonly onProgress: (done: number, total: number) => void,
  ) {}

  async store({ intakes, holidays, classes }: Plan): Promise<Added> {
    // Batch by batch, so that those who are told get few mails.
    const ordered = [...groupBy(classes, ({ booking }) => booking.batch.id).values()].flat();
    const stretches = await mapYielding(ordered, (draft) => stretchesOf(draft, WORK_PER_PART));
    const quietly = !this.planning.options.notify;
    const steps = [
      ...intakes.map((intake) => () => this.takeIn(intake)),
      ...holidays.map((holiday) => async () => {
        const add = (tx: Transaction, actor: Actor): Promise<unknown> =>
          createHoliday(tx, actor, { ...holiday, startedMeetingIds: [] }, { quietly });
        if (await this.attempt([holiday.line], add)) this.added.holidays++;
      }),
      ...partsOf(stretches.flat()).map((part) => () => this.addClasses(part)),
    ];
    for (const [index, step] of steps.entries()) {
      this.onProgress(index, steps.length);
      await step();
      await pause(PAUSE_MS);
    }
    return this.added;
  }

  private async takeIn({ batch, from, lines, ...intake }: Intake): Promise<void> {
    const studentIds = [...intake.studentIds];
    if (!batch.isNew) {
      const wanted = studentIds.map((studentId) => ({ batchId: batch.id, studentId }));
      this.added.enrolments +=
        (await this.attempt(lines, (tx, actor) => enrolStudents(tx, actor, wanted))) ?? 0;
      return;
    }
    const made = await this.attempt(lines, (tx, actor) =>
      createBatch(tx, actor, {
        name: batch.name,
        category: studentIds.length === 1 ? 'ONE_TO_ONE' : 'GROUP',
        coordinatorIds: mayAll(actor, 'TIMETABLE_MANAGE') ? [] : [actor.id],
        studentIds,
        timeZone: batch.timeZone,
        startDate: from,
      }),
    );
    if (!made) return;
    this.madeBatchIds.set(batch, made.id);
    this.added.batches++;
    this.added.enrolments += studentIds.length;
  }

  private async addClasses(wanted: readonly Stretch[]): Promise<void> {
    const batchIdOf = ({ draft: { booking } }: Stretch): string =>
      (booking.batch.isNew ? this.madeBatchIds.get(booking.batch) : booking.batch.id) ?? '';
    const part = wanted.filter((stretch) => batchIdOf(stretch) && !this.stoppedClassIds.has(stretch.classId));
    const [first, second] = part;
    if (!first) return;

    // Of several classes, it is not yet known which one a refusal is about.
    const lines = second ? [] : first.draft.lessons.map(({ booking }) => booking.line);
    const isStored = await this.attempt(lines, async (tx, actor) => {
      const classes = part.map((stretch) => layOut(stretch, batchIdOf(stretch), tx.now));
      await addLaidOutClasses(tx, actor, classes, { quietly: !this.planning.options.notify });
      return true;
    });
    if (isStored) {
      this.added.classes += part.filter(({ continues }) => !continues).length;
      this.added.meetings += sum(part.map(heldOf));
    } else if (second) {
      for (const stretch of part) await this.addClasses([stretch]);
    } else this.stoppedClassIds.add(first.classId);
  }

  private async attempt<Result>(
    lines: readonly number[],
    action: (tx: Transaction, actor: Actor) => Promise<Result>,
  ): Promise<Result | undefined> {
    try {
      return await this.write(async (tx) => {
        const actor = await findActor(tx.db, this.planning.actor.id);
        if (!actor || !may(actor, 'TIMETABLE_MANAGE')) {
          throw conflict(msg('You may no longer change the timetable.'));
        }
        return action(tx, actor);
      });
    } catch (error) {
      if (!(error instanceof Refusal) || error.status >= 500) throw error;
      for (const line of lines) this.planning.outcomes.refuse({ line, name: '' }, error.text);
      return undefined;
    }
  }
}

function partsOf(stretches: readonly Stretch[]): Stretch[][] {
  const parts: Stretch[][] = [];
  for (const stretch of stretches) {
    const part = parts.at(-1);
    if (part && sum([...part, stretch].map(workOf)) <= WORK_PER_PART) part.push(stretch);
    else parts.push([stretch]);
  }
  return parts;
}

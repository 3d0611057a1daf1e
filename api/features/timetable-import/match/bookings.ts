import { msg } from '../../../../languages/server';
import type { Db } from '../../../platform/db/database';
import { groupBy } from '../../../platform/group-by';
import { nameShape, textShape } from '../../../platform/shapes';
import { quote } from '../../../platform/sheets/report';
import { MAX_SUBJECTS } from '../../classes';
import { LineFault, type Entry } from '../entry';
import type { Planning } from '../plan/planning';
import { Batches, keyOfName, type Target } from './batches';
import type { Person } from './directory';
import { People } from './people';

/** An entry, with the school's records for all that it names. */
export interface Booking extends Omit<Entry, 'batch' | 'teacher' | 'students' | 'guests' | 'subjects'> {
  batch: Target;
  teacher: Person;
  students: Person[];
  subjectIds: string[];
  timeZone: string;
}

export async function matchEntries(planning: Planning, entries: readonly Entry[]): Promise<Booking[]> {
  const { db, options, questions, outcomes } = planning;
  const batches = await Batches.read(planning, questions, options.batchId);
  const people = await People.read(db, questions, options.teacherId);
  const findSubject = await subjectFinder(db);

  function subjectIdsOf(entry: Entry): string[] {
    const names = entry.subjects.flatMap((cell) => (findSubject(cell) ? cell : cell.split(/ ?[;,|] ?/)));
    const unknown = names.filter((name) => !findSubject(name));
    if (unknown.length > 0) {
      outcomes.warn(
        entry,
        msg('No single subject is called {name}, so the class goes without it.', {
          name: quote(unknown.join(', ')),
        }),
      );
    }
    const ids = (names.length > 0 ? names : [entry.name]).flatMap((name) => findSubject(name) ?? []);
    return [...new Set(ids)].slice(0, MAX_SUBJECTS);
  }

  return outcomes.each(entries, (entry): Booking => {
    const name = nameShape.safeParse(entry.name).data;
    if (!name) throw new LineFault(msg('The class needs a name, of at most 200 characters.'));
    const details = textShape.safeParse(entry.details).data;
    if (entry.details && !details) {
      throw new LineFault(msg('The joining details are longer than 4,000 characters.'));
    }

    const { teacher, students, strangers } = people.of(entry);
    if (strangers.length > 0) {
      const message = msg('No student matches {names}.', { names: quote(strangers.join('; ')) });
      // Its students decide its batch, which would be another once they have accounts.
      if (entry.students.length > 0 && !entry.batch && !options.batchId) throw new LineFault(message);
      outcomes.warn(entry, message);
    }
    const batch = batches.of(entry, students);
    outcomes.set(entry, { batch: batch.name, teacher: teacher.name });
    const timeZone = entry.timeZone ?? batch.timeZone;
    return { ...entry, name, details, batch, teacher, students, timeZone, subjectIds: subjectIdsOf(entry) };
  });
}

/** Finds a subject's id by its name, or by its name and level where several share the name. */
async function subjectFinder(db: Db): Promise<(name: string) => string | undefined> {
  const subjects = await db.selectFrom('subjects').selectAll().where('archived', '=', false).execute();
  const keyOf = (name: string): string => keyOfName(name).replace(/[(),·]/g, '');
  const byName = groupBy(subjects, ({ name }) => keyOf(name));
  const byLevel = groupBy(subjects, ({ name, level }) => keyOf(`${name}${level ?? ''}`));
  return (name) => {
    const [only, another] = byLevel.get(keyOf(name)) ?? byName.get(keyOf(name)) ?? [];
    return another ? undefined : only?.id;
  };
}

import { sql } from 'kysely';
import type { Role } from '../../../platform/access/roles';
import type { Db } from '../../../platform/db/database';
import { mapYielding } from '../../../platform/map-yielding';
import { fold } from '../../../platform/sheets/columns';
import type { Mention } from '../entry';

export interface Person {
  id: string;
  name: string;
  email: string | null;
  externalId: string | null;
  guardianEmail: string | null;
}

/** Either one person for certain, or those who might be meant. */
export interface Match {
  certain?: Person;
  possible: Person[];
}

const TITLES = new Set('mr mrs ms miss mx dr prof sir herr frau mme sr sra'.split(' '));

function wordsOf(name: string): string[] {
  return name
    .split(/[\s,.-]+/)
    .map(fold)
    .filter((word) => word && !TITLES.has(word));
}

/** "Khan, Sara" and "Ms Sara Khan" are alike. */
function nameKey(name: string): string {
  return `name ${wordsOf(name).sort().join(' ')}`;
}

/** Two systems may well use the same numbers, so an id does not count against a name that is wholly another. */
function mayBeCalled(person: Person, name: string | undefined): boolean {
  const [given, theirs] = [wordsOf(name ?? ''), wordsOf(person.name)];
  return given.length === 0 || given.some((word) => theirs.includes(word));
}

/** The people who can teach, or those who can be enrolled, by all that a file may call them. */
export class Directory {
  private readonly byKey = new Map<string, Person[]>();

  private constructor(readonly people: readonly Person[]) {}

  static async read(db: Db, roles: readonly Role[]): Promise<Directory> {
    const people = await db
      .selectFrom('users')
      .select(['id', 'name', 'email', 'externalId', 'guardianEmail'])
      .where(sql<boolean>`active and roles && ${roles}::text[] and student_status is distinct from 'LEFT'`)
      .orderBy('name')
      .execute();
    const directory = new Directory(people);
    await mapYielding(people, (person) => directory.add(person));
    return directory;
  }

  byId(id: string | undefined): Person | undefined {
    return this.under('id', id)[0];
  }

  /** An address outranks an id, and an id a name. A name is in doubt if the file gives it another address or id. */
  match({ name, email, id }: Mention): Match {
    const idHolders = this.under('id', id);
    const [identified] = [
      ...this.under('email', email),
      ...idHolders.filter((holder) => mayBeCalled(holder, name)),
      ...this.under('id', name),
    ];
    if (identified) return { certain: identified, possible: [] };

    const namesakes = name ? (this.byKey.get(nameKey(name)) ?? []) : [];
    const [first, second] = namesakes;
    const isContradicted =
      Boolean(email && first?.email) || Boolean(id && first?.externalId) || idHolders.length > 0;
    if (first && !second && !isContradicted) return { certain: first, possible: [] };
    const similar = namesakes.length > 0 ? namesakes : this.resembling(name ?? '');
    return { possible: [...new Set([...similar, ...idHolders, ...this.under('guardian', email)])] };
  }

  /** Those whose names hold every word, if only as an initial: "S. Khan". */
  private resembling(name: string): Person[] {
    const words = wordsOf(name);
    const sharingAWord = words.flatMap((word) => this.under('word', word));
    return sharingAWord.filter((person) => {
      const theirs = wordsOf(person.name);
      return words.every((word) => theirs.some((their) => their.startsWith(word)));
    });
  }

  private under(kind: string, value: string | undefined): Person[] {
    return (value && this.byKey.get(`${kind} ${value.toLowerCase()}`)) || [];
  }

  private add(person: Person): void {
    const { id, name, email, externalId, guardianEmail } = person;
    const keys = [
      `id ${id}`,
      nameKey(name),
      email && `email ${email}`,
      externalId && `id ${externalId.toLowerCase()}`,
      guardianEmail && `guardian ${guardianEmail}`,
      ...wordsOf(name).map((word) => `word ${word}`),
    ];
    for (const key of new Set(keys)) {
      if (!key) continue;
      const listed = this.byKey.get(key) ?? [];
      listed.push(person);
      this.byKey.set(key, listed);
    }
  }
}

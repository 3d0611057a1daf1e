import { msg, type Message } from '../../../../languages/server';
import { TEACHING_ROLES } from '../../../platform/access/roles';
import type { Db } from '../../../platform/db/database';
import { badField } from '../../../platform/refusals';
import { questionId, type Questions } from '../../../platform/sheets/questions';
import { quote } from '../../../platform/sheets/report';
import { LineFault, type Entry, type Mention } from '../entry';
import { Directory, type Person } from './directory';

const NOBODY = 'nobody';
const MAX_OPTIONS = 200;

export interface Participants {
  teacher: Person;
  students: Person[];
  /** Those who are named as students, or invited, and have no account. */
  strangers: string[];
}

function labelOf({ name, email, id }: Mention): string {
  return [name, email ?? id].filter(Boolean).join(', ');
}

/** Finds the teacher and the students of each line, and asks about the doubtful. */
export class People {
  private readonly decided = new Map<string, Person | undefined>();

  private constructor(
    private readonly teachers: Directory,
    private readonly students: Directory,
    private readonly questions: Questions,
    private readonly defaultTeacher?: Person,
  ) {}

  static async read(db: Db, questions: Questions, teacherId?: string): Promise<People> {
    const teachers = await Directory.read(db, TEACHING_ROLES);
    const defaultTeacher = teachers.byId(teacherId);
    if (teacherId && !defaultTeacher) throw badField('teacherId', msg('That teacher was not found.'));
    return new People(teachers, await Directory.read(db, ['STUDENT']), questions, defaultTeacher);
  }

  of(entry: Entry): Participants {
    const teacher = entry.teacher ? this.namedTeacher(entry.teacher) : this.teacherAmong(entry);
    // Whoever made the event is more likely the office than a student.
    const invited = entry.guests.filter(
      (guest) =>
        !this.teachers.match(guest).certain && (!guest.organises || this.students.match(guest).certain),
    );
    const found = [...entry.students, ...invited].map((mention) => ({
      mention,
      student: this.student(mention),
    }));
    return {
      teacher,
      students: [...new Set(found.flatMap(({ student }) => student ?? []))],
      strangers: found.filter(({ student }) => !student).map(({ mention }) => labelOf(mention)),
    };
  }

  private namedTeacher(mention: Mention): Person {
    const teacher = this.decide(questionId('teacher', labelOf(mention)), (id) => {
      const { certain, possible } = this.teachers.match(mention);
      const text = msg('Which teacher is {name}?', { name: quote(labelOf(mention)) });
      if (certain) return certain;
      return possible.length > 0
        ? this.ask(id, text, possible)
        : this.ask(id, text, this.teachers.people, NOBODY);
    });
    if (!teacher) {
      throw new LineFault(
        msg('No teacher matches {name}. Choose one, or add them first.', { name: quote(labelOf(mention)) }),
      );
    }
    return teacher;
  }

  /** The organiser if they teach, or else the one teacher who is invited. */
  private teacherAmong({ name, guests }: Entry): Person {
    const teaching = guests.flatMap((guest) => this.teachers.match(guest).certain ?? []);
    const organiser = guests.find((guest) => guest.organises);
    const [only, another] = new Set(teaching);
    const known = (organiser && this.teachers.match(organiser).certain) ?? (another ? undefined : only);
    const teacher =
      known ??
      (another ? undefined : this.defaultTeacher) ??
      this.decide(questionId('teaches', [name, ...teaching.map(({ id }) => id)].join()), (id) => {
        const text = msg('Who teaches {name}?', { name: quote(name) });
        return another
          ? this.ask(id, text, [...new Set(teaching)])
          : this.ask(id, text, this.teachers.people, NOBODY);
      });
    if (!teacher) throw new LineFault(msg('No teacher is named. Choose one for the lines that name none.'));
    return teacher;
  }

  private student(mention: Mention): Person | undefined {
    return this.decide(questionId('student', labelOf(mention)), (id) => {
      const { certain, possible } = this.students.match(mention);
      if (certain || possible.length === 0) return certain;
      return this.ask(id, msg('Which student is {name}?', { name: quote(labelOf(mention)) }), possible);
    });
  }

  private decide(id: string, find: (id: string) => Person | undefined): Person | undefined {
    if (!this.decided.has(id)) this.decided.set(id, find(id));
    return this.decided.get(id);
  }

  private ask(id: string, text: Message, people: readonly Person[], assumed?: string): Person | undefined {
    if (people.length === 0) return undefined;
    const options = people.slice(0, MAX_OPTIONS).map((person) => ({
      value: person.id,
      label: labelOf({
        name: person.name,
        email: person.email ?? undefined,
        id: person.externalId ?? undefined,
      }),
    }));
    const nobody = { value: NOBODY, label: msg('None of these') };
    const answer = this.questions.ask({ id, text, options: [...options, nobody], assumed });
    return people.find((person) => person.id === answer);
  }
}

import { randomUUID } from 'node:crypto';
import { msg, type Text } from '../../../../languages/server';
import { groupBy } from '../../../platform/group-by';
import { nameKey } from '../../../platform/sheets/cells';
import { quote, type Unworded } from '../../../platform/sheets/report';
import { sentences } from '../../../platform/sheets/words';
import {
  MAX_CHAPTERS,
  MAX_SUBJECTS,
  TOO_MANY_CHAPTERS,
  TOO_MANY_SUBJECTS,
  type Chapter,
  type Subject,
  type Syllabus,
  type SyllabusReport,
} from '../shapes';
import type { SyllabusLine } from './read-lines';

type Row = Unworded<SyllabusReport['rows'][number]>;

/** The school's subjects, growing as a file's lines are planned. Nothing is renamed, moved or removed. */
export class SyllabusPlan {
  readonly newSubjects: Subject[] = [];
  readonly newChapters: Chapter[] = [];
  readonly retimed: Chapter[] = [];
  readonly rows: Row[];

  private readonly byName: Map<string, Syllabus[]>;
  private readonly chaptersByKey = new Map<string, Chapter>();
  private readonly linesByKey = new Map<string, number>();

  constructor(
    private readonly existing: Syllabus[],
    lines: readonly SyllabusLine[],
  ) {
    this.byName = groupBy(existing, ({ name }) => nameKey(name));
    for (const chapter of existing.flatMap(({ chapters }) => chapters).reverse()) {
      this.chaptersByKey.set(keyOf(chapter.subjectId, chapter.title), chapter);
    }
    this.rows = lines.map((line) => this.plan(line));
  }

  private plan(line: SyllabusLine): Row {
    const { name, level = null, warning } = line;
    const row = { line: line.line, name, level, warning: false };
    const [known, twin] = this.subjectsMeant(line);
    const subject = known ?? { id: randomUUID(), name, level, archived: false, chapters: [] };
    const refusal =
      line.fault ?? this.obstacleTo(known, twin) ?? this.obstacleToChapters(subject, line.titles);
    if (refusal) return { ...row, outcome: 'refused', message: refusal };

    if (!known) {
      this.newSubjects.push({ id: subject.id, name, level, archived: false });
      this.byName.set(nameKey(name), [...(this.byName.get(nameKey(name)) ?? []), subject]);
    }
    const chaptersBefore = subject.chapters.length;
    const news = [
      ...(known ? [] : [msg('New subject.')]),
      ...line.titles.flatMap((title) => this.planChapter(subject, title, line) ?? []),
    ];
    const changed = news.length > 0 ? 'updated' : 'unchanged';
    return {
      ...row,
      outcome: !known || subject.chapters.length > chaptersBefore ? 'created' : changed,
      message: sentences(...news, warning),
      warning: Boolean(warning),
    };
  }

  /** In a file without levels, the name alone may do. An archived subject counts only where none is in use. */
  private subjectsMeant({ name, level }: SyllabusLine): Syllabus[] {
    const namesakes = this.byName.get(nameKey(name)) ?? [];
    const exact = namesakes.filter((subject) => nameKey(subject.level ?? '') === nameKey(level ?? ''));
    const meant = level === undefined && exact.length === 0 ? namesakes : exact;
    const inUse = meant.filter(({ archived }) => !archived);
    return inUse.length > 0 ? inUse : meant;
  }

  private obstacleTo(known: Syllabus | undefined, twin: Syllabus | undefined): Text | undefined {
    if (!known) {
      return this.existing.length + this.newSubjects.length >= MAX_SUBJECTS ? TOO_MANY_SUBJECTS : undefined;
    }
    if (known.archived) return msg('This subject is archived. Restore it first.');
    return (
      twin &&
      msg('Several subjects are called {name}. Tell them apart by their level.', { name: quote(known.name) })
    );
  }

  private obstacleToChapters(subject: Syllabus, titles: string[]): Text | undefined {
    const added = titles.filter((title) => !this.chaptersByKey.has(keyOf(subject.id, title)));
    if (subject.chapters.length + added.length > MAX_CHAPTERS) return TOO_MANY_CHAPTERS;
    const repeated = titles.find((title) => this.linesByKey.has(keyOf(subject.id, title)));
    return (
      repeated &&
      msg('This is a duplicate: line {line} has the chapter {title}.', {
        line: this.linesByKey.get(keyOf(subject.id, repeated)),
        title: quote(repeated),
      })
    );
  }

  /** Answers what changes, in words. */
  private planChapter(
    subject: Syllabus,
    title: string,
    { line, plannedMinutes }: SyllabusLine,
  ): Text | undefined {
    const key = keyOf(subject.id, title);
    const known = this.chaptersByKey.get(key);
    this.linesByKey.set(key, line);
    if (known) {
      if (!plannedMinutes || plannedMinutes === known.plannedMinutes) return undefined;
      this.retimed.push({ ...known, plannedMinutes });
      return msg('{title} now takes {count, plural, one {# minute} other {# minutes}}.', {
        title: quote(title),
        count: plannedMinutes,
      });
    }

    const position = subject.chapters.length + 1;
    const chapter = {
      id: randomUUID(),
      subjectId: subject.id,
      title,
      position,
      plannedMinutes: plannedMinutes ?? null,
      archived: false,
    };
    subject.chapters.push(chapter);
    this.chaptersByKey.set(key, chapter);
    this.newChapters.push(chapter);
    const values = { position, title: quote(title), count: plannedMinutes };
    return plannedMinutes
      ? msg('Chapter {position} is {title}, of {count, plural, one {# minute} other {# minutes}}.', values)
      : msg('Chapter {position} is {title}.', values);
  }
}

function keyOf(subjectId: string, title: string): string {
  return `${subjectId} ${nameKey(title)}`;
}

import { msg } from '../../../../languages/server';
import { mapYielding } from '../../../platform/map-yielding';
import type { Questions } from '../../../platform/sheets/questions';
import type { Line } from '../../../platform/sheets/read-import';
import { quote } from '../../../platform/sheets/report';
import { LineFault, type Entry, type Mention } from '../entry';
import { findJoinLink } from '../join-links';
import type { Outcomes } from '../outcomes';
import { zoneNamed } from '../zones';
import type { Field } from './format';
import { whenReader } from './when';

type Cells = Line<Field>['cells'];

export async function readSheetEntries(
  lines: readonly Line<Field>[],
  questions: Questions,
  outcomes: Outcomes,
): Promise<Entry[]> {
  const named = await mapYielding(lines, (line) => {
    const cells: Cells = Object.fromEntries(
      Object.entries(line.cells).filter(([, texts]) => texts.length > 0),
    );
    return { ...line, cells, name: nameIn(cells) };
  });
  const readWhen = await whenReader(named, questions);
  return outcomes.each(named, ({ line, name, cells, fault }): Entry => {
    if (fault) throw new LineFault(fault);
    const when = readWhen(cells);
    const joinLink = findJoinLink(
      [...(cells.link ?? []), ...(cells.location ?? [])],
      cells.description ?? [],
    );
    if (cells.link && !joinLink) {
      outcomes.warn({ line, name }, msg('The link was left out: it must start with https://.'));
    }
    return {
      line,
      name,
      batch: cells.batch?.[0],
      teacher: teacherIn(cells),
      students: studentsIn(cells),
      guests: [],
      subjects: cells.subject ?? [],
      joinLink,
      details: cells.details?.join('\n'),
      timeZone: zoneIn(cells),
      ...when,
    };
  });
}

function nameIn({ name, subject, batch, students }: Cells): string {
  return (name ?? subject ?? batch ?? students)?.[0] ?? '';
}

function zoneIn({ timeZone: [cell] = [] }: Cells): string | undefined {
  const zone = cell && zoneNamed(cell);
  if (cell && !zone) {
    throw new LineFault(msg('{text} is not a time zone. Write it as Europe/London.', { text: quote(cell) }));
  }
  return zone;
}

function teacherIn({ teacher = [], teacherEmail = [], teacherId = [] }: Cells): Mention | undefined {
  const parts = [...[...teacher, ...teacherEmail].map(mentionIn), ...teacherId.map((id) => ({ id }))];
  return parts.length > 0 ? parts.reduce((whole, part) => ({ ...whole, ...part }), {}) : undefined;
}

/** Columns of names, addresses and ids speak of the same students, so the surest is read, with the names if they pair off. */
function studentsIn({ students = [], studentEmails, studentIds }: Cells): Mention[] {
  const listed = (cells: readonly string[]): string[] =>
    cells
      .flatMap((cell) => cell.split(/[;|\n؛]/.test(cell) ? /[;|\n؛]/ : /[,،]/))
      .filter((part) => part.trim());
  const surest: Mention[] = studentIds
    ? listed(studentIds).map((id) => ({ id: id.trim() }))
    : listed(studentEmails ?? []).map(mentionIn);
  // "Khan, Sara" is one student, where "Sara Khan, Omar Ali" is two.
  const names = students
    .flatMap((cell) => (/^\p{L}+, \p{L}+$/u.test(cell) ? cell : listed([cell])))
    .map(mentionIn);
  if (surest.length === 0) return names;
  return surest.length === names.length
    ? surest.map((mention, index) => ({ ...names[index], ...mention }))
    : surest;
}

/** A name, an address, or both, as in `Sample Teacher <teacher@example.com>`. */
function mentionIn(text: string): Mention {
  const email = text.split(/[\s<>()"]+/).find((word) => word.includes('@'));
  const name = text
    .replace(email ?? '', '')
    .replace(/[<>()"]/g, '')
    .trim();
  return { ...(name && { name }), ...(email && { email: email.replace(/^mailto:/i, '').toLowerCase() }) };
}

import { msg, type Text } from '../../../languages/server';
import { tidy } from '../../platform/sheets/cells';
import { PROBLEM_HEADING, fold } from '../../platform/sheets/columns';
import type { FoundTable } from '../../platform/sheets/find-table';
import type { ImportChoices } from '../../platform/sheets/import-shapes';
import type { Field } from './fields';
import { meansGuardian, roleNamed } from './values';

/** A column whose heading is not known. Passing over a name or a role would store people wrongly. */
export interface UnreadColumn {
  index: number;
  heading: string;
  resembles?: 'name' | 'role';
}

const NAME_WORD = /name|nombre|apellido|prenom|^nom|اسم/;
const ROLE_WORD = /role(?!ment)|^rol(?!l)|usertype|position|jobtitle|designation|fonction|دور|وظيفه/;
const SAMPLE_ROWS = 100;
const LONGEST_WORD = 100;

/** Leaves out those that the person has chosen not to read. */
export function findUnreadColumns(
  { header, columns, body }: FoundTable<Field>,
  { columns: chosen = {} }: ImportChoices,
): UnreadColumn[] {
  const read = Object.values(columns).flat();
  const sample = body.slice(0, SAMPLE_ROWS);
  return header.cells.flatMap((cell, index) => {
    const heading = tidy(cell);
    if (!heading || heading === PROBLEM_HEADING || read.includes(index) || chosen[index + 1]) return [];
    const cells = sample.flatMap((row) => row.cells[index]?.slice(0, LONGEST_WORD) || []);
    return { index, heading, resembles: resemblance(fold(heading.slice(0, LONGEST_WORD)), cells) };
  });
}

function resemblance(heading: string, cells: string[]): UnreadColumn['resembles'] {
  const roles = cells.filter((cell) => roleNamed(cell) ?? meansGuardian(cell));
  // A path such as Google's "/Students" is a unit, whatever it is called.
  const holdsRoles = roles.length > cells.length / 2 && !roles.some((cell) => cell.startsWith('/'));
  if (holdsRoles || ROLE_WORD.test(heading)) return 'role';
  return NAME_WORD.test(heading) ? 'name' : undefined;
}

export function notesOnUnread(columns: UnreadColumn[]): Text[] {
  const list = (some: UnreadColumn[]): string =>
    some
      .map(({ heading }) => heading)
      .join(', ')
      .slice(0, 500);
  const names = list(columns.filter(({ resembles }) => resembles === 'name'));
  const roles = list(columns.filter(({ resembles }) => resembles === 'role'));
  const others = list(columns.filter(({ resembles }) => !resembles));
  return [
    names &&
      msg(
        'These look like names, but are not read: {columns}. Choose what each is under Columns, or use the heading Name.',
        { columns: names },
      ),
    roles &&
      msg(
        'These look like roles, but are not read: {columns}. Choose what each is under Columns, or use the heading Role.',
        { columns: roles },
      ),
    others && msg('These columns are not read: {columns}.', { columns: others }),
  ].filter(Boolean);
}

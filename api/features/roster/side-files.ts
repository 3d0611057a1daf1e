import { msg, translate } from '../../../languages/server';
import { groupBy } from '../../platform/group-by';
import { tidy } from '../../platform/sheets/cells';
import { fold } from '../../platform/sheets/columns';
import type { Questions } from '../../platform/sheets/questions';
import { MAX_ROWS_TO_HEADER, type Sheet } from '../../platform/sheets/sheet';
import { countsAsGuardian } from './doubts';
import type { Roster, RosterLine } from './read-roster';

// School Data Sync 2.1 and OneRoster 1.2 keep roles, and the former also families, in files beside users.csv.

const NO_ROLE = msg('The files give this person no role, and do not make them a guardian.');

/** Adds what the other sheets or files of the upload say of each line. */
export function withSideFiles(roster: Roster, questions: Questions): Roster {
  const { sheets } = roster;
  const roles = findRecords(sheets, ['userSourcedId', 'role', 'orgSourcedId']);
  const relations = findRecords(sheets, ['userSourcedId', 'relationshipUserSourcedId', 'relationshipRole']);
  if (roles.length + relations.length === 0) return roster;

  const rolesById = groupBy(roles, (record) => record.userSourcedId);
  const relationsById = groupBy(relations, (record) => record.relationshipUserSourcedId);
  const lines = roster.lines.map((line) => {
    const id = line.cells.externalId?.[0] ?? '';
    const related = relationsById.get(id) ?? [];
    const children = related
      .filter(({ relationshipRole }) => countsAsGuardian(relationshipRole, questions))
      .map(({ userSourcedId }) => userSourcedId);
    const role = [
      ...(line.cells.role ?? []),
      ...(rolesById.get(id) ?? []).map((record) => record.role),
      ...(children.length > 0 ? ['guardian'] : []),
    ];
    const needsRole = role.length === 0 && roles.length + related.length > 0;
    return {
      ...line,
      cells: { ...line.cells, role, relatives: [...(line.cells.relatives ?? []), ...children] },
      fault: line.fault ?? (needsRole ? translate(NO_ROLE, roster.language) : undefined),
    };
  });
  return { ...roster, lines, table: withJoinedColumns(roster.table, lines) };
}

/** Refused lines are given back without the other files, and a parent among them must not then pass for a student. */
function withJoinedColumns(table: Roster['table'], lines: RosterLine[]): Roster['table'] {
  const { header, body } = table;
  const cellsByLine = new Map(lines.map(({ line, cells }) => [line, cells]));
  return {
    ...table,
    header: { ...header, cells: [...header.cells, 'Role', 'Children'] },
    body: body.map(({ line, cells }) => {
      const { role = [], relatives = [] } = cellsByLine.get(line) ?? {};
      return {
        line,
        cells: [...header.cells.map((_, index) => cells[index] ?? ''), role.join('; '), relatives.join('; ')],
      };
    }),
  };
}

/** The rows of the first sheet that has all these headings, but for those that it marks as deleted. */
function findRecords<Heading extends string>(
  sheets: Sheet[],
  headings: Heading[],
): Record<Heading, string>[] {
  for (const { rows } of sheets) {
    const headers = rows
      .slice(0, MAX_ROWS_TO_HEADER)
      .map(({ cells }) => cells.map((cell) => fold(cell.slice(0, 100))));
    const position = headers.findIndex((header) =>
      headings.every((heading) => header.includes(fold(heading))),
    );
    const header = headers[position];
    if (!header) continue;

    const columns = headings.map((heading) => [heading, header.indexOf(fold(heading))] as const);
    return rows
      .slice(position + 1)
      .filter(({ cells }) => fold(cells[header.indexOf('status')] ?? '') !== 'tobedeleted')
      .map(
        ({ cells }) =>
          Object.fromEntries(columns.map(([heading, index]) => [heading, tidy(cells[index])])) as Record<
            Heading,
            string
          >,
      );
  }
  return [];
}

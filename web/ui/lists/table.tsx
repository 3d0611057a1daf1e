import { Checkbox } from '@blueprintjs/core';
import type { MouseEvent, ReactElement, ReactNode } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { t } from '../../language/t';
import { classNames } from '../class-names';
import './table.css';

export interface Column<Row> {
  header: string;
  cell: (row: Row) => ReactNode;
  /** 'number' aligns figures. 'actions' holds buttons, under a header that only screen readers get. */
  kind?: 'number' | 'actions';
  /** Left out of the card that a row becomes on a phone. */
  wideOnly?: boolean;
  footer?: ReactNode;
}

interface Selection<Row> {
  keys: readonly string[];
  onChange: (keys: string[]) => void;
  /** Names a row's checkbox. */
  label: (row: Row) => string;
  isSelectable?: (row: Row) => boolean;
}

interface TableProps<Row> {
  /** What the rows are, for screen readers. */
  label: string;
  rows: readonly Row[];
  /** The first names the row: it carries the link, and heads the card on a phone. */
  columns: readonly Column<Row>[];
  rowKey: (row: Row) => string;
  /** Shown in place of a table with no rows: an `Empty`. */
  empty: ReactNode;
  rowLink?: (row: Row) => string;
  /** 'flash' marks a row that has just changed, and 'current' the one that is open. */
  rowClassName?: (row: Row) => string | false | undefined;
  selection?: Selection<Row>;
}

function cellClass<Row>({ kind, wideOnly }: Column<Row>): string {
  return classNames(kind && `cell-${kind}`, wideOnly && 'wide-only');
}

function isPlainClick(event: MouseEvent): boolean {
  const target = event.target as Element;
  // React also bubbles clicks from a row's dialogs and menus, which lie elsewhere in the document.
  if (!event.currentTarget.contains(target) || target.closest('a, button, input, label, select')) {
    return false;
  }
  return !getSelection()?.toString();
}

function SelectBox(props: {
  label: string;
  own: string[];
  selection: Pick<Selection<never>, 'keys' | 'onChange'>;
}): ReactElement {
  const { label, own, selection } = props;
  const others = selection.keys.filter((key) => !own.includes(key));
  const chosen = selection.keys.length - others.length;
  const all = chosen > 0 && chosen === own.length;
  return (
    <Checkbox
      aria-label={label}
      checked={all}
      indeterminate={chosen > 0 && !all}
      disabled={own.length === 0}
      onChange={() => selection.onChange(all ? others : [...others, ...own])}
    />
  );
}

export function Table<Row>(props: TableProps<Row>): ReactElement {
  const { label, rows, columns, rowKey, empty, rowLink, rowClassName, selection } = props;
  const navigate = useNavigate();
  if (rows.length === 0) return <div className="table-frame">{empty}</div>;

  const selectableKeys = (among: readonly Row[]): string[] =>
    among.filter((row) => selection?.isSelectable?.(row) ?? true).map(rowKey);

  function renderRow(row: Row): ReactElement {
    const link = rowLink?.(row);
    return (
      <tr
        key={rowKey(row)}
        className={classNames(link && 'table-link-row', rowClassName?.(row))}
        onClick={(event) => link && isPlainClick(event) && void navigate(link)}
      >
        {selection && (
          <td className="cell-select">
            <SelectBox label={selection.label(row)} own={selectableKeys([row])} selection={selection} />
          </td>
        )}
        {columns.map((column, index) => (
          <td
            key={column.header}
            className={classNames(cellClass(column), index === 0 && 'cell-title')}
            data-label={column.header}
          >
            {index === 0 && link ? <Link to={link}>{column.cell(row)}</Link> : column.cell(row)}
          </td>
        ))}
      </tr>
    );
  }

  return (
    // Focusable, so that a table wider than its frame scrolls by keyboard.
    <div className="table-frame" role="group" aria-label={label} tabIndex={0}>
      <table className="table" aria-label={label}>
        <thead>
          <tr data-label={t('Select all')}>
            {selection && (
              <td className="cell-select">
                <SelectBox label={t('Select all')} own={selectableKeys(rows)} selection={selection} />
              </td>
            )}
            {columns.map((column) => (
              <th key={column.header} scope="col" className={cellClass(column)}>
                <span className={classNames(column.kind === 'actions' && 'visually-hidden')}>
                  {column.header}
                </span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{rows.map(renderRow)}</tbody>
        {columns.some((column) => column.footer !== undefined) && (
          <tfoot>
            <tr>
              {selection && <td />}
              {columns.map((column, index) => (
                <td
                  key={column.header}
                  className={classNames(cellClass(column), index === 0 && 'cell-title')}
                  data-label={column.header}
                >
                  {column.footer}
                </td>
              ))}
            </tr>
          </tfoot>
        )}
      </table>
    </div>
  );
}

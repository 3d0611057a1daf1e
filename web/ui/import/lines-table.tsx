import { Button } from '@blueprintjs/core';
import { DownloadIcon } from '@blueprintjs/icons';
import { useState, type ReactElement } from 'react';
import { saveFile } from '../../apollo/files';
import { t } from '../../language/t';
import { StatusTag, type Tone } from '../display/status-tag';
import { Empty } from '../feedback/loaded';
import { Notice } from '../feedback/notice';
import { ViewTabs } from '../layout/view-tabs';
import { SearchFilter } from '../lists/filters';
import { Pager } from '../lists/paging';
import { Table, type Column } from '../lists/table';
import { matchesSearch } from '../search-text';
import type { ImportReport, ReportedLine } from './report';

const PAGE_SIZE = 100;

const OUTCOMES: Record<ReportedLine['outcome'], { label: string; tone: Tone }> = {
  refused: { label: t('Refused'), tone: 'danger' },
  created: { label: t('New'), tone: 'success' },
  updated: { label: t('Updated'), tone: 'accent' },
  unchanged: { label: t('Unchanged'), tone: 'neutral' },
};

const VIEWS = [
  { value: 'all', label: t('All lines') },
  ...Object.entries(OUTCOMES).map(([value, { label }]) => ({ value, label })),
  { value: 'warning', label: t('To check') },
];

function isIn(view: string, row: ReportedLine): boolean {
  return view === 'all' || view === row.outcome || (view === 'warning' && row.warning);
}

function textOf(row: ReportedLine): string {
  return Object.values(row)
    .filter((value) => typeof value === 'string' && value !== row.outcome)
    .join(' ');
}

interface LinesTableProps<Line extends ReportedLine> {
  report: ImportReport<Line>;
  columns?: Column<Line>[];
  fileName: string;
}

/** The report is held here and not in the URL, so its view, search and page are too. */
export function LinesTable<Line extends ReportedLine>({
  report,
  columns = [],
  fileName,
}: LinesTableProps<Line>): ReactElement {
  const { rows, notes, refusedFile } = report;
  const [{ view, search, trail }, setShown] = useState({ view: 'all', search: '', trail: [] as string[] });
  const tabs = VIEWS.map((tab) => ({ ...tab, count: rows.filter((row) => isIn(tab.value, row)).length }));
  const matching = rows.filter((row) => isIn(view, row) && (!search || matchesSearch(textOf(row), search)));
  const end = (trail.length + 1) * PAGE_SIZE;
  const page = matching.slice(end - PAGE_SIZE, end);

  return (
    <>
      {notes.length > 0 && (
        <Notice title={t('How the file is read')}>
          <ul className="import-notes">
            {notes.map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
        </Notice>
      )}
      <ViewTabs
        label={t('Outcomes')}
        tabs={tabs.filter((tab) => tab.count > 0 || tab.value === view)}
        value={view}
        onChange={(next) => setShown({ view: next, search, trail: [] })}
      />
      {(rows.length > PAGE_SIZE || refusedFile) && (
        <div className="filter-bar">
          {rows.length > PAGE_SIZE && (
            <SearchFilter
              label={t('Search the lines')}
              value={search}
              onChange={(next) => setShown({ view, search: next, trail: [] })}
            />
          )}
          {refusedFile && (
            <Button
              icon={<DownloadIcon />}
              text={t('Download the refused lines')}
              onClick={() =>
                saveFile(new Blob([refusedFile.text]), refusedName(fileName, refusedFile.extension))
              }
            />
          )}
        </div>
      )}
      <Table
        label={t('Lines of the file')}
        rows={page}
        rowKey={(row) => String(row.line)}
        columns={[
          {
            header: t('Line'),
            cell: ({ line, name }) => (
              <span className="import-line">
                <span className="muted">{line}</span> <bdi>{name}</bdi>
              </span>
            ),
          },
          ...columns,
          { header: t('Outcome'), cell: (row) => <Outcome row={row} /> },
          { header: t('Details'), cell: (row) => row.message },
        ]}
        empty={<Empty title={t('No line matches')} />}
      />
      <Pager
        paging={{
          trail,
          setTrail: (next) => setShown({ view, search, trail: next }),
          variables: { first: PAGE_SIZE, after: trail.at(-1) },
        }}
        of={{
          nodes: page,
          totalCount: matching.length,
          pageInfo: { hasNextPage: end < matching.length, endCursor: String(end) },
        }}
      />
    </>
  );
}

function refusedName(fileName: string, extension: string): string {
  return `${fileName.replace(/(-refused)?\.\w+$/, '')}-refused.${extension}`;
}

function Outcome({ row }: { row: ReportedLine }): ReactElement {
  const { label, tone } = OUTCOMES[row.outcome];
  return (
    <span className="nowrap">
      <StatusTag tone={tone}>{label}</StatusTag>{' '}
      {row.warning && <StatusTag tone="warning">{t('Check')}</StatusTag>}
    </span>
  );
}

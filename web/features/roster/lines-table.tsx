import { useState, type ReactElement } from 'react';
import { StatusTag, type Tone } from '../../ui/display/status-tag';
import { Empty } from '../../ui/feedback/loaded';
import { Notice } from '../../ui/feedback/notice';
import { ViewTabs } from '../../ui/layout/view-tabs';
import { SearchFilter } from '../../ui/lists/filters';
import { Pager } from '../../ui/lists/paging';
import { Table } from '../../ui/lists/table';
import { matchesSearch } from '../../ui/search-text';
import type { ImportReport, ReportedLine } from './use-import';

const PAGE_SIZE = 100;

const OUTCOMES: Record<ReportedLine['outcome'], { label: string; tone: Tone }> = {
  refused: { label: 'Refused', tone: 'danger' },
  created: { label: 'New', tone: 'success' },
  updated: { label: 'Updated', tone: 'accent' },
  unchanged: { label: 'Unchanged', tone: 'neutral' },
};

const VIEWS = [
  { value: 'all', label: 'All lines' },
  ...Object.entries(OUTCOMES).map(([value, { label }]) => ({ value, label })),
  { value: 'warning', label: 'To check' },
];

function isIn(view: string, row: ReportedLine): boolean {
  return view === 'all' || view === row.outcome || (view === 'warning' && row.warning);
}

/** The report is held here and not in the URL, so its view, search and page are too. */
export function LinesTable({ report: { rows, notes } }: { report: ImportReport }): ReactElement {
  const [{ view, search, trail }, setShown] = useState({ view: 'all', search: '', trail: [] as string[] });
  const tabs = VIEWS.map((tab) => ({ ...tab, count: rows.filter((row) => isIn(tab.value, row)).length }));
  const matching = rows.filter(
    (row) => isIn(view, row) && (!search || matchesSearch(`${row.name} ${row.email ?? ''}`, search)),
  );
  const end = (trail.length + 1) * PAGE_SIZE;
  const page = matching.slice(end - PAGE_SIZE, end);

  return (
    <>
      {notes.length > 0 && (
        <Notice title="How the file is read">
          <ul className="roster-notes">
            {notes.map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
        </Notice>
      )}
      <ViewTabs
        label="Outcomes"
        tabs={tabs.filter((tab) => tab.count > 0 || tab.value === view)}
        value={view}
        onChange={(next) => setShown({ view: next, search, trail: [] })}
      />
      {rows.length > PAGE_SIZE && (
        <div className="filter-bar">
          <SearchFilter
            label="Search by name or email"
            value={search}
            onChange={(next) => setShown({ view, search: next, trail: [] })}
          />
        </div>
      )}
      <Table
        label="Lines of the file"
        rows={page}
        rowKey={(row) => String(row.line)}
        columns={[
          {
            header: 'Line',
            cell: ({ line, name }) => (
              <>
                <span className="muted roster-line">{line}</span> <bdi>{name}</bdi>
              </>
            ),
          },
          { header: 'Email', cell: (row) => row.email },
          { header: 'Outcome', cell: (row) => <Outcome row={row} /> },
          { header: 'Details', cell: (row) => row.message },
        ]}
        empty={<Empty title="No line matches" />}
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

function Outcome({ row }: { row: ReportedLine }): ReactElement {
  const { label, tone } = OUTCOMES[row.outcome];
  return (
    <span className="nowrap">
      <StatusTag tone={tone}>{label}</StatusTag> {row.warning && <StatusTag tone="warning">Check</StatusTag>}
    </span>
  );
}

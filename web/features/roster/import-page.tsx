import { Button, Checkbox, ProgressBar } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import type { Role } from '../../apollo/schema.generated';
import { useViewer } from '../../apollo/viewer';
import { Notice } from '../../ui/feedback/notice';
import { formatCount, formatEnum } from '../../ui/format';
import { LinkButton } from '../../ui/inputs/link-button';
import { Page, Section } from '../../ui/layout/page';
import { SelectFilter } from '../../ui/lists/filters';
import { ColumnsHelp } from './columns-help';
import { FileDrop } from './file-drop';
import { LinesTable } from './lines-table';
import { useImport, type ImportReport, type ReportedLine } from './use-import';
import './roster.css';

const ROLES: Role[] = ['STUDENT', 'TEACHER', 'SUPER_TEACHER', 'COORDINATOR', 'ACADEMIC_HEAD', 'ACCOUNTANT'];

const FIRST_OPTIONS = { role: 'STUDENT', invite: false };

export function ImportPage(): ReactElement {
  const importsStaff = useViewer().can('SCHOOL_ADMINISTER');
  const [options, setOptions] = useState(FIRST_OPTIONS);
  const { request, progress, report, stored, error, preview, store, reset } = useImport();
  const storing = Boolean(progress?.storing);

  function change(next: typeof options): void {
    setOptions(next);
    if (request) preview({ file: request.file, ...next });
  }

  function startOver(): void {
    setOptions(FIRST_OPTIONS);
    reset();
  }

  return (
    <Page
      title="Import people"
      description="You see what will happen to each line before anything is stored. An import never removes anyone."
      back={{ to: '/people', label: 'People' }}
    >
      {!stored && (
        <Section>
          <fieldset className="stack roster-options" disabled={storing}>
            <FileDrop
              file={request?.file}
              disabled={storing}
              onChoose={(file) => preview({ file, ...options })}
            />
            <div className="row">
              {importsStaff && (
                <label className="row">
                  Role, where the file has none
                  <SelectFilter
                    label="Role, where the file has none"
                    options={ROLES.map((value) => ({ value, label: formatEnum(value) }))}
                    value={options.role}
                    onChange={(role) => change({ ...options, role })}
                  />
                </label>
              )}
              <Checkbox
                label="Mail an invitation to those without a password"
                checked={options.invite}
                onChange={(event) => change({ ...options, invite: event.target.checked })}
              />
            </div>
          </fieldset>
        </Section>
      )}
      {error && (
        <Notice tone="danger" title={report ? 'The import did not finish' : 'This file could not be checked'}>
          {error}
        </Notice>
      )}
      <div role="status" className="roster-status">
        {progress && <Progress {...progress} lines={report?.rows.length} />}
        {report &&
          !progress &&
          (stored ? (
            <Done report={report} onAgain={startOver} />
          ) : (
            <Confirm report={report} onConfirm={store} />
          ))}
      </div>
      {report && <LinesTable report={report} />}
      {!report && !progress && <ColumnsHelp />}
    </Page>
  );
}

function Progress({
  sent,
  storing,
  lines = 0,
}: {
  sent: number;
  storing: boolean;
  lines?: number;
}): ReactElement {
  const working = storing ? `Importing ${formatCount(lines, 'line')}…` : 'Checking each line…';
  const label = sent < 1 ? 'Sending the file…' : working;
  return (
    <div className="stack tight">
      {label}
      <ProgressBar
        aria-label={label}
        intent="primary"
        value={sent < 1 ? sent : undefined}
        stripes={sent === 1}
      />
    </div>
  );
}

function countOf({ rows }: ImportReport, outcome: ReportedLine['outcome']): number {
  return rows.filter((row) => row.outcome === outcome).length;
}

const people = (count: number): string => formatCount(count, 'person', 'people');

/** A person with several lines counts once, and a new one only as new. */
function countUpdated({ rows }: ImportReport): number {
  const created = new Set(rows.filter((row) => row.outcome === 'created').map((row) => row.line));
  const firstLines = rows.filter((row) => row.outcome === 'updated').map((row) => row.sameAsLine ?? row.line);
  return new Set(firstLines.filter((line) => !created.has(line))).size;
}

/** "add 2 people and invite 1 person": the parts that are not zero. */
function tally(report: ImportReport, verbs: [string, string, string]): string {
  const counts = [countOf(report, 'created'), countUpdated(report), report.invited];
  const parts = verbs.flatMap((verb, index) => (counts[index] ? `${verb} ${people(counts[index])}` : []));
  return new Intl.ListFormat('en-GB').format(parts);
}

function refusals(report: ImportReport): string {
  const refused = countOf(report, 'refused');
  return refused > 0 ? `${formatCount(refused, 'line is', 'lines are')} refused and left out.` : '';
}

function linesToCheck({ rows }: ImportReport): string {
  const count = rows.filter((row) => row.warning).length;
  return count > 0 ? `${formatCount(count, 'line needs', 'lines need')} a check.` : '';
}

function Confirm({ report, onConfirm }: { report: ImportReport; onConfirm: () => void }): ReactElement {
  const effect = tally(report, ['add', 'update', 'invite']);
  const tone = refusals(report) || linesToCheck(report) ? 'warning' : 'accent';
  if (!effect) {
    return (
      <Notice tone={tone} title="This file changes nothing">
        {refusals(report)}
      </Notice>
    );
  }
  return (
    <Notice
      tone={tone}
      title={`This will ${effect}`}
      action={<Button intent="primary" text="Import" onClick={onConfirm} />}
    >
      {refusals(report)} {linesToCheck(report)} Nothing is stored yet.
    </Notice>
  );
}

function Done({ report, onAgain }: { report: ImportReport; onAgain: () => void }): ReactElement {
  const actions = (
    <div className="row">
      <Button text="Import another file" onClick={onAgain} />
      <LinkButton intent="primary" to="/people" text="See people" />
    </div>
  );
  return (
    <Notice
      tone="success"
      title={`The import ${tally(report, ['added', 'updated', 'invited']) || 'changed nothing'}`}
      action={actions}
    >
      {refusals(report)}
    </Notice>
  );
}

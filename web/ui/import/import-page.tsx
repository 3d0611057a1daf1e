import { AnchorButton } from '@blueprintjs/core';
import { DownloadIcon } from '@blueprintjs/icons';
import type { ReactElement, ReactNode } from 'react';
import { t } from '../../language/t';
import { useRefetch } from '../../live/hooks';
import { Facts } from '../display/facts';
import { Notice } from '../feedback/notice';
import { Page, Section } from '../layout/page';
import type { Column } from '../lists/table';
import { ColumnsSection } from './columns-section';
import { FileDrop } from './file-drop';
import { LinesTable } from './lines-table';
import { Progress } from './progress';
import { QuestionsSection } from './questions-section';
import type { ImportReport } from './report';
import { useImport } from './use-import';
import { Confirm, Done } from './verdict';
import './import.css';

interface ImportPageProps<Report extends ImportReport> {
  title: string;
  description: string;
  back: { to: string; label: string };
  /** The import's route. */
  path: string;
  /** The import's own options, and the controls that set them. A change previews the file again. */
  query?: Record<string, string>;
  options?: ReactNode;
  fileLabel: string;
  accept?: string;
  limits: string;
  /** "This will add 3 classes" or, once stored, "The import added 3 classes". Empty where nothing changes. */
  describe: (report: Report, stored: boolean) => string;
  /** Shown between a line's name and its outcome. */
  lineColumns?: Column<Report['rows'][number]>[];
  /** The fields of `Query` that an import makes stale. */
  refetches: Parameters<ReturnType<typeof useRefetch>>[0];
  next: { to: string; text: string };
  /** Whether the route has a `/progress` below it. */
  reportsProgress?: boolean;
  samples: { text: string; href: string }[];
  help: { description: string; facts: Record<string, string> };
}

/** Every import's screen: the file, its columns, the questions that it raises, a preview, and the result. */
export function ImportPage<Report extends ImportReport>(props: ImportPageProps<Report>): ReactElement {
  const { title, description, back, path, query = {}, options, describe, next, reportsProgress } = props;
  const refetch = useRefetch();
  const { file, corrections, progress, report, stored, error, choose, correct, store } = useImport<Report>(
    path,
    query,
    () => refetch(props.refetches),
  );
  const storing = Boolean(progress?.storing);
  // After a failed preview, the report on screen belongs to earlier choices.
  const current = error && !error.storing ? undefined : report;
  const settled = progress ? undefined : current;

  return (
    <Page title={title} description={description} back={back}>
      {!stored && (
        <fieldset className="stack import-choices" disabled={storing}>
          <Section>
            <div className="stack">
              <FileDrop {...props} file={file} disabled={storing} onChoose={choose} />
              {options && <div className="row import-options">{options}</div>}
            </div>
          </Section>
          {report?.reading && (
            <ColumnsSection
              reading={report.reading}
              obstacle={report.obstacle}
              corrections={corrections}
              onCorrect={correct}
            />
          )}
          {report && report.questions.length > 0 && (
            <QuestionsSection questions={report.questions} corrections={corrections} onCorrect={correct} />
          )}
        </fieldset>
      )}
      {error && (
        <Notice
          tone="danger"
          title={error.storing ? t('The import did not finish') : t('This file could not be checked')}
        >
          {error.message}
        </Notice>
      )}
      <div role="status" className="import-status">
        {progress && (
          <Progress {...progress} lines={report?.rows.length} path={reportsProgress ? path : undefined} />
        )}
        {settled && stored && (
          <Done
            report={settled}
            effect={describe(settled, true)}
            next={next}
            onAgain={() => choose(undefined)}
          />
        )}
        {settled && !stored && !settled.obstacle && (
          <Confirm report={settled} effect={describe(settled, false)} onConfirm={store} />
        )}
      </div>
      {file && current && !current.obstacle && (
        <LinesTable report={current} columns={props.lineColumns} fileName={file.name} />
      )}
      {!progress && (!report || report.obstacle) && <Help {...props} />}
    </Page>
  );
}

function Help({ help, samples }: Pick<ImportPageProps<ImportReport>, 'help' | 'samples'>): ReactElement {
  const downloads = samples.map(({ text, href }) => (
    <AnchorButton key={href} role="link" icon={<DownloadIcon />} text={text} href={href} download />
  ));
  return (
    <Section title={t('What the file can hold')} description={help.description} actions={downloads}>
      <Facts facts={help.facts} />
    </Section>
  );
}

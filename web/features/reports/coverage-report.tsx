import type { ReactElement } from 'react';
import { t } from '../../language/t';
import { StatusTag } from '../../ui/display/status-tag';
import { Empty, Loaded } from '../../ui/feedback/loaded';
import { formatDay } from '../../ui/format';
import { Pager, usePaging } from '../../ui/lists/paging';
import { Table } from '../../ui/lists/table';
import { useCoverageQuery, type CoverageQuery } from './reports.generated';
import { NothingToReport, Total } from './total';
import { useSelection } from './use-selection';

type Coverage = CoverageQuery['coverage']['nodes'][number];
type Chapter = Coverage['chapters'][number];

export function CoverageReport(): ReactElement {
  const paging = usePaging(25);
  const query = useCoverageQuery({ variables: { ...useSelection().variables, ...paging.variables } });
  return (
    <Loaded query={query} keepPrevious>
      {({ coverage: page }) => (
        <>
          <div className="table-frame">
            {page.nodes.map((row) => (
              <SubjectCoverage
                key={`${row.batch.id} ${row.subject.id}`}
                coverage={row}
                open={page.totalCount === 1}
              />
            ))}
            {page.nodes.length === 0 && <NothingToReport title={t('No subject was taught')} />}
          </div>
          <Pager paging={paging} of={page} />
        </>
      )}
    </Loaded>
  );
}

function SubjectCoverage({ coverage, open }: { coverage: Coverage; open: boolean }): ReactElement {
  const { batch, subject, chapters, metInPeriod, lastMetOn } = coverage;
  const finished = chapters.filter((chapter) => chapter.finishedOn).length;
  return (
    <details className="report-coverage" open={open}>
      <summary>
        <span>
          <strong>{batch.name}</strong>
          <span className="report-total-detail muted small">{subject.name}</span>
          {!metInPeriod && (
            <span className="report-total-detail">
              <StatusTag tone={finished < chapters.length ? 'warning' : undefined}>
                {lastMetOn ? t('No lesson since {date}', { date: formatDay(lastMetOn) }) : t('No lesson yet')}
              </StatusTag>
            </span>
          )}
        </span>
        <span className="report-meter" aria-hidden>
          {chapters.map((chapter) => (
            <span key={chapter.chapterId} data-part={progressOf(chapter)} title={chapter.title} />
          ))}
        </span>
        <span className="muted">
          {t('{finished} of {count, plural, one {# chapter} other {# chapters}} finished', {
            finished,
            count: chapters.length,
          })}
        </span>
      </summary>
      <div className="section-flush">
        <Table
          label={t('Chapters of {subject} in {batch}', { subject: subject.name, batch: batch.name })}
          rows={chapters}
          rowKey={(chapter) => chapter.chapterId}
          columns={[
            { header: t('Chapter'), cell: (chapter) => chapter.title },
            { header: t('Progress'), cell: (chapter) => <Progress chapter={chapter} /> },
            {
              header: t('Meetings'),
              kind: 'number',
              cell: ({ meetings, chapterId }) => (
                <Total count={meetings} of={{ batchId: batch.id, chapterId }} />
              ),
            },
          ]}
          empty={<Empty title={t('This subject has no chapters')} />}
        />
      </div>
    </details>
  );
}

function progressOf({ started, finishedOn }: Chapter): string | undefined {
  if (finishedOn) return 'finished';
  return started ? 'started' : undefined;
}

function Progress({ chapter: { started, finishedOn } }: { chapter: Chapter }): ReactElement {
  if (finishedOn) {
    return <StatusTag tone="success">{t('Finished {date}', { date: formatDay(finishedOn) })}</StatusTag>;
  }
  return started ? (
    <StatusTag tone="accent">{t('In progress')}</StatusTag>
  ) : (
    <StatusTag>{t('Not started')}</StatusTag>
  );
}

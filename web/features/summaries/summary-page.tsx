import type { ReactElement } from 'react';
import { useLocation, useNavigate, useParams } from 'react-router-dom';
import { useViewer, type Viewer } from '../../apollo/viewer';
import { t } from '../../language/t';
import { SummaryTag } from '../../ui/display/summary-tag';
import { Empty, Loaded } from '../../ui/feedback/loaded';
import { useFormat } from '../../ui/format';
import { Page, Section } from '../../ui/layout/page';
import { DecisionBar } from './detail/decision-bar';
import { HomeworkProgress, useHomeworkOf } from './detail/homework-progress';
import { SummaryBody } from './detail/summary-body';
import { useDecisions } from './detail/use-decisions';
import { useSummaryWithBriefingQuery, type SummaryWithBriefingQuery } from './form/form.generated';
import { SummaryForm } from './form/summary-form';
import { UnsavedText } from './form/unsaved-text';
import { RejectionReminder } from './queue/reminder';
import type { FullSummaryFragment } from './summary.generated';

export function SummaryPage(): ReactElement {
  const { id = '' } = useParams();
  const { plain } = useFormat();
  // The form starts from this answer and keeps it, so it must not be an old one from the cache.
  const query = useSummaryWithBriefingQuery({
    variables: { id },
    fetchPolicy: 'network-only',
    nextFetchPolicy: 'cache-first',
  });

  if (query.data?.summary) return <OpenSummary key={id} summary={query.data.summary} />;
  return (
    <Page title={plain ? t('Past classes') : t('Summary')}>
      <Loaded query={query}>
        {() => (
          <>
            <UnsavedText summaryId={id} />
            {plain ? (
              <Empty title={t('Nothing to read here')}>
                {t('The teacher’s notes on this class are not ready, or are not yours to read.')}
              </Empty>
            ) : (
              <Empty title={t('There is no such summary')}>
                {t('Its meeting may have been cancelled or moved, or it is not yours to read.')}
              </Empty>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function OpenSummary({
  summary,
}: {
  summary: NonNullable<SummaryWithBriefingQuery['summary']>;
}): ReactElement {
  const viewer = useViewer();
  const format = useFormat();
  // Opened from the queue, the back link keeps the queue's filters, and a decision returns there.
  const { queueSearch } = (useLocation().state ?? {}) as { queueSearch?: string };
  const back = listOf(viewer, summary, queueSearch ?? '');
  const navigate = useNavigate();
  const decisions = useDecisions(() => {
    if (queueSearch !== undefined) void navigate(back.to);
  });
  const { name, batch, teacher, start, end } = summary.meeting;
  const writing = summary.actions.includes('WRITE');
  const homework = useHomeworkOf(summary.homework && !writing ? [summary.id] : []);

  return (
    <Page
      title={name}
      tags={!format.plain && <SummaryTag summary={summary} />}
      description={
        format.plain
          ? t('{when}, with {teacher}', { when: format.when(start), teacher: teacher.name })
          : `${batch.name} · ${format.dayLabel(start)} ${format.timeRange(start, end)} · ${teacher.name}`
      }
      back={back}
      layout={writing ? 'wide' : 'narrow'}
    >
      {!writing && <UnsavedText summaryId={summary.id} summary={summary} />}
      {writing ? (
        <SummaryForm summary={summary} briefing={summary.meeting.briefing} />
      ) : (
        <Section>
          <SummaryBody summary={summary} />
          <div className="summary-footer">
            <DecisionBar summary={summary} onDecide={(decision) => decisions.decide(summary, decision)} />
            <RejectionReminder summary={summary} />
          </div>
        </Section>
      )}
      {homework.length > 0 && (
        <Section title={t('Hand-ins')}>
          <HomeworkProgress items={homework} />
        </Section>
      )}
      {decisions.dialog}
    </Page>
  );
}

function listOf(
  viewer: Viewer,
  summary: FullSummaryFragment,
  queueSearch: string,
): { to: string; label: string } {
  if (summary.meeting.teacher.id === viewer.id) return { to: '/summaries', label: t('Summaries') };
  if (viewer.can('SUMMARY_REVIEW')) return { to: `/queue${queueSearch}`, label: t('Review queue') };
  return { to: '/past-classes', label: t('Past classes') };
}

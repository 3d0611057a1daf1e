import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { TOGETHER } from '../../../apollo/request-link';
import { t } from '../../../language/t';
import { SummaryTag } from '../../../ui/display/summary-tag';
import { useFormat } from '../../../ui/format';
import { LinkButton } from '../../../ui/inputs/link-button';
import { DecisionBar } from '../detail/decision-bar';
import { SummaryBody } from '../detail/summary-body';
import type { Decision } from '../detail/use-decisions';
import { useSummaryQuery } from '../summary.generated';
import { RejectionReminder } from './reminder';
import type { Row } from './use-rows';

interface DetailPaneProps {
  row: Row;
  onDecide: (decision: Decision) => void;
}

/** The list's query refreshes a summary only until it leaves the list. One that was listed when opened is fresh. */
function KeptFresh({ id, listed }: { id: string; listed: boolean }): null {
  const [wasListed] = useState(listed);
  useSummaryQuery({
    variables: { id },
    fetchPolicy: wasListed ? 'cache-only' : 'cache-and-network',
    context: TOGETHER,
  });
  return null;
}

export function DetailPane({ row: { summary, finished, news }, onDecide }: DetailPaneProps): ReactElement {
  const format = useFormat();
  const { id, meeting, status, actions } = summary;

  return (
    <section className="queue-detail" aria-label={t('Open summary')}>
      <KeptFresh key={id} id={id} listed={!finished} />
      <header>
        <div className="row spread">
          <h2>
            <Link to={`/summaries/${id}`}>{meeting.name}</Link>
          </h2>
          <SummaryTag summary={summary} />
        </div>
        <div className="muted small">
          <bdi>{meeting.teacher.name}</bdi> ·{' '}
          <Link to={`/batches/${meeting.batch.id}`}>{meeting.batch.name}</Link> ·{' '}
          <span className="nowrap">
            {format.dayLabel(meeting.start)} {format.timeRange(meeting.start, meeting.end)}
          </span>
        </div>
      </header>
      {/* The key starts each summary at its top. */}
      <div key={id} className="queue-scroller" role="group" aria-label={t('What was written')} tabIndex={0}>
        <SummaryBody summary={summary} />
      </div>
      <footer className="row spread">
        <DecisionBar summary={summary} onDecide={onDecide} showKeys />
        <RejectionReminder summary={summary} />
        {actions.includes('WRITE') && <LinkButton to={`/summaries/${id}`} text={t('Write it')} />}
        <strong role="status">{status !== 'SUBMITTED' && news?.text && `${news.text}.`}</strong>
      </footer>
    </section>
  );
}

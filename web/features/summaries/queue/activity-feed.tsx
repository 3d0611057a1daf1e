import { memo, useState, type ReactElement, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { TOGETHER } from '../../../apollo/request-link';
import { useViewer } from '../../../apollo/viewer';
import { t } from '../../../language/t';
import { classNames } from '../../../ui/class-names';
import { Avatar } from '../../../ui/display/avatar';
import { Loaded } from '../../../ui/feedback/loaded';
import { formatRelative, useFormat } from '../../../ui/format';
import { useNow } from '../../../ui/hooks/use-now';
import { whoDidWhat, youDidWhat } from '../deeds';
import { useSummaryActivityQuery, type SummaryActivityQuery } from './queue.generated';
import './activity-feed.css';

export function ActivityFeed(): ReactElement {
  const query = useSummaryActivityQuery({ context: TOGETHER });
  return (
    <section className="section queue-activity" aria-label={t('Activity')}>
      <h2>{t('Activity')}</h2>
      <div className="queue-scroller">
        <Loaded query={query}>{({ summaryActivity }) => <Entries entries={summaryActivity} />}</Loaded>
      </div>
    </section>
  );
}

type Activity = SummaryActivityQuery['summaryActivity'][number];

function Entries({ entries }: { entries: readonly Activity[] }): ReactElement {
  const now = useNow();
  const [known] = useState(() => entries.map(({ change }) => change.id));
  if (entries.length === 0) {
    return <p className="muted small">{t('Submissions and decisions show here as they happen.')}</p>;
  }

  return (
    <ol className="summary-list">
      {entries.map((entry) => (
        <Entry key={entry.change.id} {...entry} now={now} fresh={!known.includes(entry.change.id)} />
      ))}
    </ol>
  );
}

const Entry = memo(function Entry(props: Activity & { now: number; fresh: boolean }): ReactElement {
  const { summaryId, meeting, change, now, fresh } = props;
  const { by, from, to, comment, at } = change;
  const viewer = useViewer();
  const format = useFormat();

  const parts = {
    name: <bdi>{by?.name}</bdi>,
    meeting: <Link to={`/summaries/${summaryId}`}>{meeting.name}</Link>,
    b: (words: ReactNode) => <strong data-status={to}>{words}</strong>,
  };

  return (
    <li className={classNames('small', fresh && 'flash')}>
      {by && <Avatar person={by} size="small" />}
      <div className="queue-activity-text">
        <span>
          {by?.id === viewer.id ? youDidWhat({ from, to }, parts) : whoDidWhat({ from, to }, parts)}
        </span>
        {comment && <span className="queue-activity-comment muted truncate">“{comment}”</span>}
        <span className="muted truncate">
          <time dateTime={at} title={format.dateTime(at)}>
            {formatRelative(Math.min(Date.parse(at), now), now)}
          </time>{' '}
          · <bdi>{meeting.batch.name}</bdi>
        </span>
      </div>
    </li>
  );
});

import { Checkbox } from '@blueprintjs/core';
import { FlagIcon } from '@blueprintjs/icons';
import { memo, useEffect, useRef, type MouseEvent, type ReactElement } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { useViewer } from '../../../apollo/viewer';
import { t } from '../../../language/t';
import { SummaryTag } from '../../../ui/display/summary-tag';
import { useFormat } from '../../../ui/format';
import { countAttended, describeFlag } from '../figures';
import type { Row } from './use-rows';
import { isSelectable } from './use-selection';
import './queue-row.css';

interface QueueRowProps extends Row {
  open: boolean;
  /** Its decision is on its way. */
  busy: boolean;
  selected: boolean;
  /** Without it there is no pane to open in, and the row leads to the summary's own page. */
  onOpen: ((id: string) => void) | undefined;
  onToggle: (summary: Row['summary']) => void;
}

/** Always three lines, so that a change to one row never moves another. */
export const QueueRow = memo(function QueueRow(props: QueueRowProps): ReactElement {
  const { summary, finished, news, open, busy, selected, onOpen, onToggle } = props;
  const viewer = useViewer();
  const format = useFormat();
  const { search } = useLocation();
  const link = useRef<HTMLAnchorElement>(null);
  const { name, batch, teacher, start } = summary.meeting;

  useEffect(() => {
    if (!open) return;
    link.current?.closest('li')?.scrollIntoView({ block: 'nearest' });
    // A screen reader follows the focus. It is never taken from a filter or a dialog.
    if (document.activeElement?.closest('.queue-rows')) link.current?.focus({ preventScroll: true });
  }, [open]);

  function openInPane(event: MouseEvent): void {
    if (!onOpen || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    onOpen(summary.id);
  }

  return (
    <li className="queue-row" aria-current={open} aria-busy={busy} data-finished={finished || busy}>
      {news && <span key={news.cursor} className="queue-row-flash flash" />}
      {viewer.can('SUMMARY_APPROVE') && (
        <Checkbox
          aria-label={t('Select {name}, {when}', { name, when: format.dateTime(start) })}
          tabIndex={open || !onOpen ? 0 : -1}
          checked={selected}
          disabled={!selected && !isSelectable(summary)}
          onChange={() => onToggle(summary)}
        />
      )}
      <Link
        ref={link}
        state={{ queueSearch: search }}
        to={`/summaries/${summary.id}`}
        tabIndex={open || !onOpen ? 0 : -1}
        onClick={openInPane}
      >
        <bdi className="queue-row-title truncate">{name}</bdi>
        <SummaryTag summary={summary} />
        <span className="queue-row-line muted small truncate">
          <bdi>{teacher.name}</bdi> · <bdi>{batch.name}</bdi>
        </span>
        <span className="queue-row-line queue-row-last small">
          <Gist {...{ summary, finished, news }} />
          <span className="muted nowrap">
            {format.dayLabel(start)} {format.time(start)}
          </span>
        </span>
      </Link>
    </li>
  );
});

function Gist({ summary, finished, news }: Row): ReactElement {
  if (finished && news?.text) return <span className="truncate">{news.text}</span>;
  if (summary.flags.length > 0) {
    return (
      <span className="queue-row-flags truncate">
        <FlagIcon size={12} title={t('Flagged')} />{' '}
        {summary.flags.map((flag) => describeFlag(summary, flag).label).join(', ')}
      </span>
    );
  }
  if (!summary.submittedAt) {
    return <span className="muted">{summary.overdue ? t('Overdue') : t('Not due yet')}</span>;
  }
  return (
    <span className="muted truncate">
      {t('{minutes} min · {attended} of {count} came', {
        minutes: summary.minutes,
        attended: countAttended(summary),
        count: summary.attendance.length,
      })}
    </span>
  );
}

import { Button, Checkbox } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import { t } from '../../../language/t';
import { Dialog } from '../../../ui/dialogs/dialog';
import { StatusTag } from '../../../ui/display/status-tag';
import { Notice } from '../../../ui/feedback/notice';
import { toast } from '../../../ui/feedback/toast';
import { useFormat } from '../../../ui/format';
import { useSummaryApproveManyMutation, type SelectableFragment } from './queue.generated';

interface Result {
  summary: SelectableFragment;
  refusal: string | undefined;
}

interface BulkDialogProps {
  selected: readonly SelectableFragment[];
  onApproved: (ids: string[]) => void;
  onClose: () => void;
}

export function BulkDialog({ selected, onApproved, onClose }: BulkDialogProps): ReactElement {
  const [approveMany, { loading }] = useSummaryApproveManyMutation();
  const [skipFlagged, setSkipFlagged] = useState(false);
  const [results, setResults] = useState<Result[]>();
  if (results) return <Results results={results} onClose={onClose} />;

  const unflagged = selected.filter(({ flags }) => flags.length === 0);
  const flagged = selected.length - unflagged.length;
  const chosen = skipFlagged ? unflagged : selected;

  async function approve(): Promise<void> {
    if (loading) return;
    const { data } = await approveMany({
      variables: { summaries: chosen.map(({ id, version }) => ({ id, version })) },
    });
    const outcomes = chosen.map((summary, index) => ({
      summary,
      refusal: data?.summaryApproveMany[index]?.refusal?.message,
    }));
    const approvedIds = outcomes.filter(({ refusal }) => !refusal).map(({ summary }) => summary.id);
    onApproved(approvedIds);
    if (approvedIds.length < chosen.length) return setResults(outcomes);
    toast.success(
      t('{count, plural, one {# summary} other {# summaries}} approved', { count: chosen.length }),
    );
    onClose();
  }

  return (
    <Dialog
      title={t('Approve {count, plural, one {# summary} other {# summaries}}?', { count: chosen.length })}
      maxWidth="small"
      onClose={onClose}
      footer={
        <>
          <Button text={t('Cancel')} onClick={onClose} />
          <Button
            intent="primary"
            text={t('Approve')}
            autoFocus
            aria-busy={loading}
            disabled={chosen.length === 0}
            onClick={() => void approve()}
          />
        </>
      }
    >
      <div className="stack">
        <div>{t('Approved summaries count towards hours and attendance, and show to their students.')}</div>
        {flagged > 0 && (
          <Notice
            tone="warning"
            title={t('{flagged, plural, one {# is flagged} other {# are flagged}}', { flagged })}
          >
            <Checkbox
              label={t('Leave out what is flagged')}
              checked={skipFlagged}
              onChange={() => setSkipFlagged(!skipFlagged)}
            />
          </Notice>
        )}
      </div>
    </Dialog>
  );
}

function Results({ results, onClose }: { results: Result[]; onClose: () => void }): ReactElement {
  const format = useFormat();
  const refused = results.filter(({ refusal }) => refusal);
  const approved = results.filter(({ refusal }) => !refusal);

  return (
    <Dialog
      title={t('{count} of {total, plural, one {# summary} other {# summaries}} approved', {
        count: approved.length,
        total: results.length,
      })}
      onClose={onClose}
      footer={<Button intent="primary" text={t('Done')} autoFocus onClick={onClose} />}
    >
      <ul className="summary-list queue-results" aria-label={t('Results')} tabIndex={0}>
        {[...refused, ...approved].map(({ summary: { id, meeting }, refusal }) => (
          <li key={id}>
            <div>
              <bdi>{meeting.name}</bdi>{' '}
              <span className="muted small">
                {meeting.batch.name} · {format.dateTime(meeting.start)}
              </span>
              {refusal && <div className="small">{refusal}</div>}
            </div>
            <StatusTag tone={refusal ? 'warning' : 'success'}>
              {refusal ? t('Left as it was') : t('Approved')}
            </StatusTag>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

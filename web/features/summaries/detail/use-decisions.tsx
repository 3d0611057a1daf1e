import { useState, type ReactElement } from 'react';
import { showInPlace } from '../../../apollo/request-error';
import { BACKGROUND } from '../../../apollo/request-link';
import type { SummaryAction } from '../../../apollo/schema.generated';
import { t } from '../../../language/t';
import { useRefetch } from '../../../live/hooks';
import { announce } from '../../../ui/feedback/announce';
import { toast } from '../../../ui/feedback/toast';
import { SUMMARY_LISTS } from '../stream';
import type { SummaryLineFragment } from '../summary.generated';
import { CommentDialog, type Objection } from './comment-dialog';
import { useSummaryApproveMutation, useSummaryReviewMutation } from './decisions.generated';

export type Decision = Exclude<SummaryAction, 'WRITE'>;

interface Decisions {
  decide: (summary: SummaryLineFragment, decision: Decision) => void;
  /** The ids of the summaries whose decision is on its way. */
  pending: readonly string[];
  /** The dialog that asks for a comment, for the caller to render. */
  dialog: ReactElement | undefined;
}

/** `onDecided` does not wait for a review or an approval to be answered, so the reader can go straight on. */
export function useDecisions(
  onDecided?: (summary: SummaryLineFragment, decision: Decision) => void,
): Decisions {
  const [review] = useSummaryReviewMutation({ context: BACKGROUND });
  const [approve] = useSummaryApproveMutation({ context: BACKGROUND });
  const [pending, setPending] = useState<readonly string[]>([]);
  const [asking, setAsking] = useState<{ summary: SummaryLineFragment; objection: Objection }>();
  // If a colleague acts first, the dialog must be reopened on the new version. This keeps the comment meanwhile.
  const [unsent, setUnsent] = useState({ id: '', comment: '' });
  const refetch = useRefetch();

  async function send(summary: SummaryLineFragment, decision: 'REVIEW' | 'APPROVE'): Promise<void> {
    const { id, version, meeting } = summary;
    setPending((ids) => [...ids, id]);
    try {
      await (decision === 'REVIEW' ? review : approve)({ variables: { id, version } });
      const { name } = meeting;
      announce(decision === 'REVIEW' ? t('{name} reviewed', { name }) : t('{name} approved', { name }));
    } catch (error) {
      toast.error(`${meeting.name}, ${meeting.batch.name}: ${showInPlace(error).message}`);
      refetch([...SUMMARY_LISTS, 'summary']);
    } finally {
      setPending((ids) => ids.filter((other) => other !== id));
    }
  }

  function decide(summary: SummaryLineFragment, decision: Decision): void {
    if (pending.includes(summary.id)) return;
    if (decision !== 'REVIEW' && decision !== 'APPROVE') return setAsking({ summary, objection: decision });
    void send(summary, decision);
    onDecided?.(summary, decision);
  }

  const dialog = asking && (
    <CommentDialog
      {...asking}
      unsent={unsent.id === asking.summary.id ? unsent.comment : ''}
      onSent={() => onDecided?.(asking.summary, asking.objection)}
      onClose={(comment) => {
        setUnsent({ id: asking.summary.id, comment });
        setAsking(undefined);
      }}
    />
  );
  return { decide, pending, dialog };
}

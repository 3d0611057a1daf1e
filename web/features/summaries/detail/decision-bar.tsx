import { Button, type Intent } from '@blueprintjs/core';
import { memo, type ReactElement } from 'react';
import { t } from '../../../language/t';
import type { SummaryLineFragment } from '../summary.generated';
import type { Decision } from './use-decisions';

// Review is last, so the other buttons do not move when a summary no longer offers it.
const BUTTONS: { decision: Decision; text: string; key: string; intent?: Intent }[] = [
  { decision: 'APPROVE', text: t('Approve'), key: 'A', intent: 'primary' },
  { decision: 'REJECT', text: t('Reject'), key: 'R' },
  { decision: 'SEND_BACK', text: t('Send back'), key: 'B' },
  { decision: 'REVIEW', text: t('Review'), key: 'V' },
  { decision: 'REOPEN', text: t('Reopen'), key: 'O' },
];

interface DecisionBarProps {
  summary: SummaryLineFragment;
  onDecide: (decision: Decision) => void;
  /** Shows each button's shortcut key. Only the queue has shortcuts. */
  showKeys?: boolean;
}

export const DecisionBar = memo(function DecisionBar(props: DecisionBarProps): ReactElement | null {
  const { summary, onDecide, showKeys } = props;
  const offered = BUTTONS.filter(({ decision }) => summary.actions.includes(decision));
  if (offered.length === 0) return null;
  const reviewIsLastStep = !summary.actions.includes('APPROVE');

  return (
    <div className="row" role="group" aria-label={t('Decision')}>
      {offered.map(({ decision, text, key, intent }) => (
        <Button
          key={decision}
          intent={decision === 'REVIEW' && reviewIsLastStep ? 'primary' : intent}
          aria-keyshortcuts={showKeys ? key : undefined}
          onClick={() => onDecide(decision)}
        >
          {text}
          {showKeys && (
            <kbd className="summary-key" aria-hidden>
              {key}
            </kbd>
          )}
        </Button>
      ))}
    </div>
  );
});

import type { ReactElement } from 'react';
import { Notice } from '../../ui/feedback/notice';
import type { PlanWarningFragment } from './plan-warnings.generated';
import './when-fields.css';

interface PlanWarningsProps {
  warnings: readonly PlanWarningFragment[] | undefined;
  /** Why the form was last refused. The form shows that itself, so it is not repeated here. */
  refusal: string | undefined;
}

/** What the server says of one meeting, before it is saved. */
export function PlanWarnings({ warnings = [], refusal }: PlanWarningsProps): ReactElement {
  return (
    <div className="stack tight clashes" aria-live="polite">
      {warnings
        .filter(({ message }) => message !== refusal)
        .map(({ kind, message, blocks }) => (
          <Notice key={kind} tone={blocks ? 'danger' : 'warning'}>
            {message}
          </Notice>
        ))}
    </div>
  );
}

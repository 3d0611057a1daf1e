import { Button } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { Notice } from '../../../ui/feedback/notice';
import { formatCount } from '../../../ui/format';
import { Section } from '../../../ui/layout/page';
import type { RefusedDraft } from './use-issuing';

const MOST_NAMED = 10;

interface IssueProgressProps {
  done: number;
  total: number;
  onStop: () => void;
}

export function IssueProgress({ done, total, onStop }: IssueProgressProps): ReactElement {
  return (
    <Section
      title="Issuing"
      description="Keep this tab open. If you stop, the rest stay as drafts."
      actions={<Button text="Stop" onClick={onStop} />}
    >
      <progress className="money-progress" aria-label="Issuing" value={done} max={total} />
      <div role="status">
        {done.toLocaleString('en')} of {formatCount(total, 'invoice')}
      </div>
    </Section>
  );
}

export function IssueRefusals({ refusals }: { refusals: readonly RefusedDraft[] }): ReactElement | null {
  if (refusals.length === 0) return null;
  return (
    <Notice tone="danger" title={`${formatCount(refusals.length, 'draft was', 'drafts were')} not issued`}>
      {refusals.slice(0, MOST_NAMED).map(({ id, payerName, refusal }) => (
        <div key={id}>
          <bdi>{payerName}</bdi>: {refusal}
        </div>
      ))}
      {refusals.length > MOST_NAMED && `And ${refusals.length - MOST_NAMED} more.`}
    </Notice>
  );
}

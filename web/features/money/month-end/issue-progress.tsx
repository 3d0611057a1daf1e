import { Button } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { formatNumber } from '../../../language/formats';
import { t } from '../../../language/t';
import { Notice } from '../../../ui/feedback/notice';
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
      title={t('Issuing')}
      description={t('Keep this tab open. If you stop, the rest stay as drafts.')}
      actions={<Button text={t('Stop')} onClick={onStop} />}
    >
      <progress className="money-progress" aria-label={t('Issuing')} value={done} max={total} />
      <div role="status">
        {t('{done} of {count, plural, one {# invoice} other {# invoices}}', {
          done: formatNumber(done),
          count: total,
        })}
      </div>
    </Section>
  );
}

export function IssueRefusals({ refusals }: { refusals: readonly RefusedDraft[] }): ReactElement | null {
  if (refusals.length === 0) return null;
  return (
    <Notice
      tone="danger"
      title={t('{count, plural, one {# draft was} other {# drafts were}} not issued', {
        count: refusals.length,
      })}
    >
      {refusals.slice(0, MOST_NAMED).map(({ id, payerName, refusal }) => (
        <div key={id}>
          <bdi>{payerName}</bdi>: {refusal}
        </div>
      ))}
      {refusals.length > MOST_NAMED && t('And {number} more.', { number: refusals.length - MOST_NAMED })}
    </Notice>
  );
}

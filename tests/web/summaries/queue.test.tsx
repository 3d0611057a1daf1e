import type { MockLink } from '@apollo/client/testing';
import { screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { describe, expect, it } from 'vitest';
import type { SummaryFilter } from '../../../web/apollo/schema.generated';
import { useCountToDecide } from '../../../web/features/summaries/counts';
import { SummaryRejectDocument } from '../../../web/features/summaries/detail/decisions.generated';
import { useDecisions } from '../../../web/features/summaries/detail/use-decisions';
import { SummaryCountsDocument } from '../../../web/features/summaries/live.generated';
import { QueuePage } from '../../../web/features/summaries/queue/queue-page';
import { QueueDocument } from '../../../web/features/summaries/queue/queue.generated';
import type { SummaryLineFragment } from '../../../web/features/summaries/summary.generated';
import { renderScreen } from '../render';

type Filtered = { filter: SummaryFilter };

describe('summaries that a lock left unapproved', () => {
  /** Two submitted summaries are open, and three are locked. */
  const counts: MockLink.MockedResponse = {
    request: { query: SummaryCountsDocument, variables: () => true },
    maxUsageCount: Infinity,
    result: (variables) => ({
      data: {
        summaryCounts: {
          __typename: 'SummaryCounts',
          ...{ pending: 0, draft: 0, reviewed: 0, approved: 0, rejected: 0 },
          submitted: (variables as Filtered).filter.locked === false ? 2 : 5,
        },
      },
    }),
  };

  it("are left out of the menu's count", async () => {
    const Count = () => <p>{useCountToDecide()} to decide</p>;
    renderScreen(<Count />, { mocks: [counts] });
    expect(await screen.findByText('2 to decide')).toBeTruthy();
  });

  it('are listed under All, and not as work', async () => {
    const asked: SummaryFilter[] = [];
    const list: MockLink.MockedResponse = {
      request: {
        query: QueueDocument,
        variables: (variables) => asked.push((variables as Filtered).filter) > 0,
      },
      maxUsageCount: Infinity,
      delay: Infinity,
    };
    renderScreen(<QueuePage />, { mocks: [counts, list], permissions: ['SUMMARY_APPROVE'] });

    await screen.findByRole('button', { name: /Waiting\s*2/ });
    expect(asked.at(-1)?.locked).toBe(false);
    await userEvent.click(await screen.findByRole('button', { name: 'All' }));
    await waitFor(() => expect(asked.at(-1)?.statuses).toContain('APPROVED'));
    expect(asked.at(-1)?.locked).toBeUndefined();
  });
});

describe("a reviewer's comment", () => {
  function Rejecting() {
    const { decide, dialog } = useDecisions();
    const meeting = { name: 'Sample class', teacher: { name: 'Sample Teacher' } };
    return (
      <>
        {['first', 'second'].map((id) => (
          <button
            key={id}
            onClick={() => decide({ id, version: 1, meeting } as SummaryLineFragment, 'REJECT')}
          >
            {id}
          </button>
        ))}
        {dialog}
      </>
    );
  }

  const press = async (name: string) => userEvent.click(await screen.findByRole('button', { name }));
  const comment = () => screen.findByRole<HTMLTextAreaElement>('textbox');

  it('is still there after a colleague acted first, and only for its own summary', async () => {
    const refused = {
      request: { query: SummaryRejectDocument, variables: () => true },
      result: { errors: [{ message: 'Someone reviewed this first.', extensions: { code: 'CONFLICT' } }] },
    };
    renderScreen(<Rejecting />, { mocks: [refused] });
    await press('first');
    await userEvent.type(await comment(), 'Add pages');
    await press('Reject');
    await screen.findByText('Someone reviewed this first.');
    await press('Cancel');

    await press('first');
    expect((await comment()).value).toBe('Add pages');
    await press('Cancel');
    await press('second');
    expect((await comment()).value).toBe('');
  });
});

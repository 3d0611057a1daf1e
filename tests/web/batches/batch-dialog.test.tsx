import { screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { BatchDialog } from '../../../web/features/batches/batch-dialog';
import {
  BatchUpdateDocument,
  type BatchDetailsFragment,
} from '../../../web/features/batches/batches.generated';
import { renderScreen } from '../render';

test('renaming a batch sends only its name, and so cannot bring back a coordinator who was just removed', async () => {
  const batch = {
    ...{
      id: 'batch',
      name: 'Sample',
      category: 'GROUP',
      timeZone: 'UTC',
      startDate: '2027-01-04',
      endDate: null,
    },
    coordinators: [{ id: 'coordinator', name: 'Sample Coordinator' }],
  } as BatchDetailsFragment;
  const sent = vi.fn<(variables: object) => boolean>(() => true);
  const mocks = [{ request: { query: BatchUpdateDocument, variables: sent }, delay: Infinity }];
  renderScreen(<BatchDialog batch={batch} onClose={() => {}} />, { mocks });

  await userEvent.type(await screen.findByDisplayValue('Sample'), ' B');
  await userEvent.click(screen.getByRole('button', { name: 'Save' }));
  await waitFor(() => expect(sent).toHaveBeenCalledWith({ id: 'batch', input: { name: 'Sample B' } }));
});

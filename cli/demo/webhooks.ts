import { createWebhook, pauseWebhook } from '../../api/features/webhooks';
import type { Stage } from './stage';

/** Paused, so that a sample school calls nobody. The parts that follow give it deliveries to show. */
export async function addWebhook({ tx }: Stage): Promise<void> {
  const { id } = await createWebhook(tx, {
    url: 'https://accounts.example/classwire',
    description: 'Sample bookkeeping',
    events: ['absence.reported', 'invoice.issued', 'invoice.paid'],
  });
  await pauseWebhook(tx, id);
}

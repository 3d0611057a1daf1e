import { useRefetch } from '../../live/hooks';

export function useRefetchWebhooks(): () => void {
  const refetch = useRefetch();
  return () => refetch(['webhooks', 'webhookDeliveries']);
}

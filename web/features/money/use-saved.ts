import { useRefetch } from '../../live/hooks';
import { toast } from '../../ui/feedback/toast';
import { MONEY_FIELDS } from './money-fields';

/** Call it after a write: it says so, and reads the screen's figures again even while the socket is down. */
export function useSaved(): (message: string) => void {
  const refetch = useRefetch();
  return (message) => {
    refetch(MONEY_FIELDS);
    toast.success(message);
  };
}

import { toast } from './toast';

/** That a record was kept is not what was asked for, so it is said without a tick, and for longer. */
export function toastDeletion({ deleted, message }: { deleted: boolean; message: string }): void {
  if (deleted) toast.success(message);
  else toast.blank(message);
}

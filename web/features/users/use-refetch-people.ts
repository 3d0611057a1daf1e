import { useRefetch } from '../../live/hooks';

/** After a change to someone: every list that may have gained or lost them, and what their own page shows. */
export function useRefetchPeople(): () => void {
  const refetch = useRefetch();
  return () =>
    refetch(['users', 'user', 'viewer', 'teachers', 'coordinators', 'contacts', 'mails', 'auditEntries']);
}

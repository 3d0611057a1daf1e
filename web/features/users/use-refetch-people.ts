import { useRefetch } from '../../live/hooks';
import { TIMETABLE_FIELDS } from '../../ui/timetable/fields';

const PEOPLE_FIELDS = [
  'users',
  'user',
  'viewer',
  'teachers',
  'coordinators',
  'contacts',
  'mails',
  'auditEntries',
] as const;

/** After a change to someone: every list that may have gained or lost them, and what their own page shows. */
export function useRefetchPeople(): () => void {
  const refetch = useRefetch();
  return () => refetch([...PEOPLE_FIELDS, ...TIMETABLE_FIELDS]);
}

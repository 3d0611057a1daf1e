import { BACKGROUND } from '../../apollo/request-link';
import { useLockedThroughQuery } from './locking.generated';

export function useLockedThrough(): string | undefined {
  return useLockedThroughQuery({ context: BACKGROUND }).data?.viewer.school.lockedThrough ?? undefined;
}

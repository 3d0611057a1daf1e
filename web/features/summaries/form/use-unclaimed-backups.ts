import { useEffect, useState } from 'react';
import { fromEvent, merge, startWith } from 'rxjs';
import { useViewer } from '../../../apollo/viewer';
import { backupChanges, readUnclaimedBackups, type Unsaved } from './backup';

/** What this browser holds of the viewer's summaries and is not sending, by summary id. */
export function useUnclaimedBackups(): ReadonlyMap<string, Unsaved> {
  const viewerId = useViewer().id;
  const [backups, setBackups] = useState(() => readUnclaimedBackups(viewerId));

  useEffect(() => {
    const changes = merge(backupChanges, fromEvent(window, 'storage'))
      .pipe(startWith(undefined))
      .subscribe(() => setBackups(readUnclaimedBackups(viewerId)));
    return () => changes.unsubscribe();
  }, [viewerId]);

  return backups;
}

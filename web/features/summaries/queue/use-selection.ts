import { useState } from 'react';
import { t } from '../../../language/t';
import { toast } from '../../../ui/feedback/toast';
import type { SelectableFragment } from './queue.generated';

export const MOST_SELECTED = 200;

export interface Selection {
  /** Each as it was when it was selected, so that a later version is never approved unseen. */
  summaries: readonly SelectableFragment[];
  has: (id: string) => boolean;
  toggle: (summary: SelectableFragment) => void;
  replace: (summaries: readonly SelectableFragment[]) => void;
  remove: (id: string) => void;
}

export function isSelectable(summary: SelectableFragment): boolean {
  return summary.actions.includes('APPROVE');
}

export function useSelection(): Selection {
  const [summaries, setSummaries] = useState<readonly SelectableFragment[]>([]);
  const has = (id: string): boolean => summaries.some((summary) => summary.id === id);
  const remove = (id: string): void => setSummaries((all) => all.filter((summary) => summary.id !== id));

  function toggle(summary: SelectableFragment): void {
    if (has(summary.id)) remove(summary.id);
    else if (summaries.length === MOST_SELECTED) {
      toast.error(t('Select at most {count} at once.', { count: MOST_SELECTED }));
    } else if (isSelectable(summary)) setSummaries([...summaries, summary]);
  }

  return {
    summaries,
    has,
    toggle,
    remove,
    replace: (chosen) => setSummaries(chosen.filter(isSelectable).slice(0, MOST_SELECTED)),
  };
}

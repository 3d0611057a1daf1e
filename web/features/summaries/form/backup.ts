import { watchForDiscard } from '../../../apollo/unsent-work';
import type { SummaryValues } from './values';

/** Typing that the server has not confirmed. It is kept in the browser only until it has. */
export interface Unsaved {
  /** The version that it was typed over. */
  version: number;
  values: SummaryValues;
  /** What was last sent, and may have been stored though no answer came. */
  sent?: SummaryValues;
}

export interface Backup {
  read: () => Unsaved | undefined;
  write: (unsaved: Unsaved | undefined) => void;
}

/** Storage may be full or switched off. The draft is then still saved to the server. */
export function openBackup(viewerId: string, summaryId: string): Backup {
  const key = `unsaved-summary:${viewerId}:${summaryId}`;
  const isDiscarded = watchForDiscard();
  return {
    read() {
      try {
        const stored = localStorage.getItem(key);
        return stored ? (JSON.parse(stored) as Unsaved) : undefined;
      } catch {
        return undefined;
      }
    },
    write(unsaved) {
      if (isDiscarded()) return;
      try {
        if (unsaved) localStorage.setItem(key, JSON.stringify(unsaved));
        else localStorage.removeItem(key);
      } catch (error) {
        console.warn('The draft could not be kept in this browser.', error);
      }
    },
  };
}

import { Subject } from 'rxjs';
import { watchForDiscard } from '../../../apollo/unsent-work';
import type { Edit } from './merge';
import { BLANK_VALUES } from './values';

/** Typing that the server has not confirmed. It is kept in the browser only until it has. */
export interface Unsaved extends Edit {
  /** The version that it was typed over. */
  version: number;
}

export interface Backup {
  read: () => Unsaved | undefined;
  write: (unsaved: Unsaved | undefined) => void;
  /** Says that a form is saving this backup, until the returned function is called. */
  claim: () => () => void;
}

/** Fires when a backup is written, claimed or released in this tab. */
export const backupChanges = new Subject<void>();

const claims = new Set<{ key: string }>();

const keyPrefix = (viewerId: string): string => `unsaved-summary:${viewerId}:`;

function readBackup(key: string): Unsaved | undefined {
  try {
    const stored = localStorage.getItem(key);
    if (!stored) return undefined;
    const { version, base, values, sent } = JSON.parse(stored) as Unsaved;
    // An earlier release may have written it, with fewer fields or with no base.
    return {
      version,
      base: { ...BLANK_VALUES, ...base },
      values: { ...BLANK_VALUES, ...values },
      sent: sent && { ...BLANK_VALUES, ...sent },
    };
  } catch {
    return undefined;
  }
}

/** Storage may be full or switched off. The draft is then still saved to the server. */
export function openBackup(viewerId: string, summaryId: string): Backup {
  const key = keyPrefix(viewerId) + summaryId;
  const isDiscarded = watchForDiscard();
  return {
    read: () => readBackup(key),
    write(unsaved) {
      if (isDiscarded()) return;
      try {
        if (unsaved) localStorage.setItem(key, JSON.stringify(unsaved));
        else localStorage.removeItem(key);
      } catch (error) {
        console.warn('The draft could not be kept in this browser.', error);
      }
      backupChanges.next();
    },
    claim() {
      const claim = { key };
      claims.add(claim);
      backupChanges.next();
      return () => {
        claims.delete(claim);
        backupChanges.next();
      };
    },
  };
}

/** The viewer's backups that no form in this tab is saving, by summary id. */
export function readUnclaimedBackups(viewerId: string): Map<string, Unsaved> {
  const prefix = keyPrefix(viewerId);
  const claimed = new Set([...claims].map(({ key }) => key));
  const backups = new Map<string, Unsaved>();
  for (const key of storageKeys()) {
    const unsaved = key.startsWith(prefix) && !claimed.has(key) && readBackup(key);
    if (unsaved) backups.set(key.slice(prefix.length), unsaved);
  }
  return backups;
}

function storageKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

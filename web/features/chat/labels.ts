import type { ChatMessageFragment, ThreadSummaryFragment } from './chat.generated';

export const REMOVAL_LABELS = { DELETED: 'Message deleted', HIDDEN: 'Hidden by an admin' } as const;

export function threadTitle({ name, counterpart }: ThreadSummaryFragment): string {
  return name ?? counterpart?.name ?? 'Chat';
}

/** A message in a line, for a preview or a notification. */
export function gist({ removal, text, attachment }: ChatMessageFragment): string {
  return removal ? REMOVAL_LABELS[removal] : text || (attachment?.name ?? '');
}

export function latestFirst(one: ThreadSummaryFragment, other: ThreadSummaryFragment): number {
  return other.activeAt.localeCompare(one.activeAt);
}

import { t } from '../../language/t';
import type { ChatMessageFragment, ThreadSummaryFragment } from './chat.generated';

export const REMOVAL_LABELS = { DELETED: t('Message deleted'), HIDDEN: t('Hidden by an admin') } as const;

export function threadTitle({ name, counterpart }: ThreadSummaryFragment): string {
  return name ?? counterpart?.name ?? t('Chat');
}

/** A message in a line, for a preview or a notification. */
export function gist({ removal, text, attachments }: ChatMessageFragment): string {
  return removal ? REMOVAL_LABELS[removal] : text || fileNames(attachments);
}

export function fileNames(files: readonly { name: string }[] = []): string {
  return files.map(({ name }) => name).join(', ');
}

export function latestFirst(one: ThreadSummaryFragment, other: ThreadSummaryFragment): number {
  return other.activeAt.localeCompare(one.activeAt);
}

// zod carries only strings. A check hands it the English, by which the message is found again once parsing ends.

import { LRUCache } from 'lru-cache';
import { translate, type Message, type Text } from '../../languages/server';

const recent = new LRUCache<string, Message>({ max: 1000 });

/** For a check's last argument: `.min(1, problem(msg('Choose at least one role.')))`. */
export function problem(message: Message): { error: () => string } {
  return { error: () => issueMessage(message) };
}

/** For `addIssue` and error maps, which run while parsing. */
export function issueMessage(message: Message): string {
  const english = translate(message, 'en');
  recent.set(english, message);
  return english;
}

export function textOfIssue({ message }: { message: string }): Text {
  return recent.get(message) ?? message;
}

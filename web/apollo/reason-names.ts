import { reasonNames, type ReasonValue } from '../../languages/reason-names';
import { t } from '../language/t';

const TRANSLATED = reasonNames(t);

/** By their English. An event is the same for every reader, so the server cannot translate a reason. */
const NAMES = new Map(
  Object.entries(reasonNames((english) => english)).map(([value, english]) => [
    english,
    TRANSLATED[value as ReasonValue],
  ]),
);

export function translateReason(english: string | undefined): string | undefined {
  return english && (NAMES.get(english) ?? english);
}

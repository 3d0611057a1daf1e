import { z } from 'zod';
import { reasonNames, type ReasonValue } from '../../../languages/reason-names';
import { msg, type Message, type Text } from '../../../languages/server';

export const partyShape = z.enum(['STUDENT', 'TEACHER', 'SCHOOL']);
export type Party = z.infer<typeof partyShape>;

/** Why a meeting was moved or cancelled, and on whose account. */
export const reasonShape = z
  .object({
    id: z.string(),
    text: z.string(),
    value: z.string(),
    party: partyShape,
    needsNote: z.boolean(),
  })
  .meta({ id: 'Reason' });
export type Reason = z.infer<typeof reasonShape>;

const NAMES = reasonNames(msg);

/** Meetings store the id, which is made from the party and the value: reword a name, but never change a value. */
function reasonsOf(party: Party, values: ReasonValue[]): { reason: Reason; name: Message }[] {
  return [...values, 'OTHER' as const].map((value) => {
    const id = `${party}-${value}`.toLowerCase();
    const name = NAMES[value];
    return { reason: { id, text: name.english, value, party, needsNote: value === 'OTHER' }, name };
  });
}

const NAMED_REASONS = [
  ...reasonsOf('STUDENT', ['ILLNESS', 'EXAM', 'TRAVEL', 'FAMILY', 'CONNECTION']),
  ...reasonsOf('TEACHER', ['ILLNESS', 'LEAVE', 'EMERGENCY', 'CONNECTION']),
  ...reasonsOf('SCHOOL', ['HOLIDAY', 'TIMETABLE', 'UNSTAFFED', 'OUTAGE']),
];

/** Their texts are English, since events carry them to readers of every language. */
export const REASONS: readonly Reason[] = NAMED_REASONS.map(({ reason }) => reason);

export function reasonName(id: string): Text {
  return NAMED_REASONS.find(({ reason }) => reason.id === id)?.name ?? id;
}

export function findReason(id: string | null | undefined): Reason | undefined {
  return REASONS.find((reason) => reason.id === id);
}

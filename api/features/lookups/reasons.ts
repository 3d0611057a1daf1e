import { z } from 'zod';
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

/** Meetings store the id, which is made from the party and the value: reword a name, but never change a value. */
function reasonsOf(party: Party, names: Record<string, Message>): { reason: Reason; name: Message }[] {
  return Object.entries({ ...names, OTHER: msg('Other') }).map(([value, name]) => {
    const id = `${party}-${value}`.toLowerCase();
    return { reason: { id, text: name.english, value, party, needsNote: value === 'OTHER' }, name };
  });
}

const NAMED_REASONS = [
  ...reasonsOf('STUDENT', {
    ILLNESS: msg('Illness'),
    EXAM: msg('Exam or school event'),
    TRAVEL: msg('Travel'),
    FAMILY: msg('Family'),
    CONNECTION: msg('Connection or power'),
  }),
  ...reasonsOf('TEACHER', {
    ILLNESS: msg('Illness'),
    LEAVE: msg('Planned leave'),
    EMERGENCY: msg('Emergency'),
    CONNECTION: msg('Connection or power'),
  }),
  ...reasonsOf('SCHOOL', {
    HOLIDAY: msg('Holiday'),
    TIMETABLE: msg('Timetable change'),
    UNSTAFFED: msg('No teacher available'),
    OUTAGE: msg('Platform outage'),
  }),
];

/** Their texts are English, since events carry them to readers of every language. */
export const REASONS: readonly Reason[] = NAMED_REASONS.map(({ reason }) => reason);

export function reasonName(id: string): Text {
  return NAMED_REASONS.find(({ reason }) => reason.id === id)?.name ?? id;
}

export function findReason(id: string | null | undefined): Reason | undefined {
  return REASONS.find((reason) => reason.id === id);
}

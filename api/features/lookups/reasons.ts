import { z } from 'zod';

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

/** Meetings store the id, which is made from the party and the value: reword a text, but never change a value. */
function reasonsOf(party: Party, texts: Record<string, string>): Reason[] {
  return Object.entries({ ...texts, OTHER: 'Other' }).map(([value, text]) => ({
    id: `${party}-${value}`.toLowerCase(),
    text,
    value,
    party,
    needsNote: value === 'OTHER',
  }));
}

export const REASONS: readonly Reason[] = [
  ...reasonsOf('STUDENT', {
    ILLNESS: 'Illness',
    EXAM: 'Exam or school event',
    TRAVEL: 'Travel',
    FAMILY: 'Family',
    CONNECTION: 'Connection or power',
  }),
  ...reasonsOf('TEACHER', {
    ILLNESS: 'Illness',
    LEAVE: 'Planned leave',
    EMERGENCY: 'Emergency',
    CONNECTION: 'Connection or power',
  }),
  ...reasonsOf('SCHOOL', {
    HOLIDAY: 'Holiday',
    TIMETABLE: 'Timetable change',
    UNSTAFFED: 'No teacher available',
    OUTAGE: 'Platform outage',
  }),
];

export function findReason(id: string | null | undefined): Reason | undefined {
  return REASONS.find((reason) => reason.id === id);
}

import { RequestError } from '../../../apollo/request-error';
import type { LeaveStepInput } from '../../../apollo/schema.generated';
import { t } from '../../../language/t';
import type { Format } from '../../../ui/format';
import { instantOf } from '../local-time';
import type { CoverOptionsFragment } from './settle.generated';

export const STEP_LABELS = {
  COVER: t('Give it to a substitute'),
  MOVE: t('Move it'),
  MAKE_UP: t('Cancel, with a make-up'),
  CANCEL: t('Cancel', { context: 'call off a meeting' }),
  LATER: t('Decide later'),
};

/** The day is named `start`, so that it shows the server's errors about the start. */
export interface StepValues {
  action: keyof typeof STEP_LABELS;
  teacherId: string;
  start: string;
  time: string;
}

export interface SettleValues {
  /** By the meeting's id. */
  steps: Record<string, StepValues>;
  note: string;
}

/** The best substitute is proposed, unless they may be away or it is outside their hours. */
export function proposedValues(options: readonly CoverOptionsFragment[], format: Format): SettleValues {
  const steps = options.map(({ meeting, substitutes }): [string, StepValues] => {
    const best = substitutes.find(({ absence, withinHours }) => !absence && withinHours !== false);
    const when = { start: '', time: format.isoTime(meeting.start) };
    return [meeting.id, { action: best ? 'COVER' : 'LATER', teacherId: best?.teacher.id ?? '', ...when }];
  });
  return { steps: Object.fromEntries(steps), note: '' };
}

export function stepInputs(
  meetingId: string,
  step: StepValues | undefined,
  timeZone: string,
): LeaveStepInput[] {
  if (!step || step.action === 'LATER') return [];
  if (step.action === 'COVER') return [{ meetingId, action: 'COVER', teacherId: step.teacherId }];
  if (step.action === 'CANCEL') return [{ meetingId, action: 'CANCEL' }];
  const start = instantOf(step.start, step.time, timeZone);
  return [{ meetingId, action: step.action === 'MOVE' ? 'MOVE' : 'CANCEL', start }];
}

/** The server names a step by its place in the list that was sent, and the form by its meeting. */
export function withStepsByMeeting(error: unknown, sent: readonly LeaveStepInput[]): unknown {
  if (!(error instanceof RequestError)) return error;
  const fields = Object.entries(error.fields).map(([path, message]): [string, string] => [
    path.replace(/(?<=^steps\.)\d+/, (index) => sent[Number(index)]?.meetingId ?? index),
    message,
  ]);
  return Object.assign(error, { fields: Object.fromEntries(fields) });
}

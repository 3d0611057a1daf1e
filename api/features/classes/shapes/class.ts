import { z } from 'zod';
import { msg } from '../../../../languages/server';
import { problem } from '../../../platform/problems';
import { clearable, dateShape, idShape, nameShape, textShape, timeZoneShape } from '../../../platform/shapes';
import { WEEKDAYS } from '../../../platform/wall-clock';
import { subjectShape } from '../../academics';
import { personShape } from '../../accounts';
import { batchShape } from '../../batches';

export const PLATFORM_NAMES = {
  ZOOM: 'Zoom',
  GOOGLE_MEET: 'Google Meet',
  MICROSOFT_TEAMS: 'Microsoft Teams',
  OTHER: 'Other',
};

const MIN_MINUTES = 15;
export const MAX_MINUTES = 480;
export const MAX_SLOTS = 21;
export const MAX_SUBJECTS = 20;
const MAX_LINK_LENGTH = 2000;

const LENGTH = msg('A meeting lasts {least} to {limit} minutes.', { least: MIN_MINUTES, limit: MAX_MINUTES });
export const minutesShape = z
  .int(problem(LENGTH))
  .min(MIN_MINUTES, problem(LENGTH))
  .max(MAX_MINUTES, problem(LENGTH));

export const platformShape = z.enum(
  ['ZOOM', 'GOOGLE_MEET', 'MICROSOFT_TEAMS', 'OTHER'],
  'Choose Zoom, Google Meet, Microsoft Teams or Other.',
);

const slotShape = z.object({
  weekday: z.enum(WEEKDAYS, 'Choose a day of the week.'),
  time: z.iso.time({ precision: -1, ...problem(msg('Enter a time, such as 17:30.')) }),
  minutes: minutesShape,
});
export type Slot = z.infer<typeof slotShape>;

const slotsShape = z
  .array(slotShape)
  .min(1, problem(msg('Add at least one day and time.')))
  .max(MAX_SLOTS, problem(msg('A class meets at most {limit} times a week.', { limit: MAX_SLOTS })));

const subjectIdsShape = z
  .array(idShape)
  .max(MAX_SUBJECTS, problem(msg('A class has at most {limit} subjects.', { limit: MAX_SUBJECTS })));

/** A name and password before the host would let `https://zoom.us@example.com` pass for Zoom. */
function isJoinLink(link: string): boolean {
  if (!/^https:\/\/[^\s\p{Control}]+$/iu.test(link) || !URL.canParse(link)) return false;
  const { username, password } = new URL(link);
  return !username && !password;
}

export const joinLinkShape = z
  .string()
  .trim()
  .max(MAX_LINK_LENGTH, problem(msg('Use at most {limit, number} characters.', { limit: MAX_LINK_LENGTH })))
  .refine(isJoinLink, problem(msg('Enter a link that starts with https://.')));

const periodShape = z
  .object({ from: z.string(), teacher: personShape, slots: z.array(slotShape), timeZone: z.string() })
  .meta({ id: 'ClassPeriod' });

export const classShape = z
  .object({
    id: z.string(),
    name: z.string(),
    batchId: z.string(),
    batch: batchShape,
    teacher: personShape,
    subjects: z.array(subjectShape),
    slots: z.array(slotShape),
    timeZone: z.string(),
    periods: z.array(periodShape),
    from: z.string(),
    until: z.string(),
    platform: platformShape,
    joinLink: z.string().nullable(),
    details: z.string().nullable(),
    archived: z.boolean(),
    canManage: z.boolean(),
  })
  .meta({ id: 'Class' });
export type Class = z.infer<typeof classShape>;

export const newClassShape = z.object({
  name: nameShape,
  batchId: idShape,
  teacherId: idShape,
  subjectIds: subjectIdsShape,
  slots: slotsShape,
  from: dateShape,
  until: dateShape,
  timeZone: timeZoneShape.nullish(),
  platform: platformShape.nullish(),
  joinLink: clearable(joinLinkShape),
  details: clearable(textShape),
});
export type NewClass = z.infer<typeof newClassShape>;

export const classEditShape = z.object({
  id: idShape,
  name: nameShape.nullish(),
  subjectIds: subjectIdsShape.nullish(),
  platform: platformShape.nullish(),
  joinLink: clearable(joinLinkShape),
  details: clearable(textShape),
  teacherId: idShape.nullish(),
  slots: slotsShape.nullish(),
  timeZone: timeZoneShape.nullish(),
  until: dateShape.nullish(),
  effectiveFrom: dateShape.nullish(),
  keepLaterChanges: z.boolean().nullish(),
  correctsPeriod: dateShape.nullish(),
  reassignMoved: z.boolean().nullish(),
});
export type ClassEdit = z.infer<typeof classEditShape>;

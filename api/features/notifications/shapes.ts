import { z } from 'zod';
import { msg } from '../../../languages/server';
import { problem } from '../../platform/problems';
import { KIND_NAMES } from './kinds';

export const notificationShape = z
  .object({
    id: z.string(),
    kind: z.string(),
    title: z.string(),
    link: z.string(),
    read: z.boolean(),
    at: z.string(),
  })
  .meta({ id: 'Notification' });
export type Notification = z.infer<typeof notificationShape>;

const choiceShape = z
  .object({
    kind: z.string(),
    label: z.string(),
    push: z.boolean().nullable(),
    mail: z.boolean().nullable(),
    mailRequired: z.boolean(),
  })
  .meta({ id: 'NotificationChoice' });

export const settingsShape = z
  .object({
    reminderMinutes: z.int(),
    quietHours: z.object({ from: z.string(), until: z.string() }).meta({ id: 'QuietHours' }).nullable(),
    choices: z.array(choiceShape),
  })
  .meta({ id: 'NotificationSettings' });
export type NotificationSettings = z.infer<typeof settingsShape>;

export const MAX_REMINDER_MINUTES = 24 * 60;
const REMINDER_RANGE = msg('Choose from 10 minutes to a day.');

const timeShape = z.iso.time({ precision: -1, ...problem(msg('Enter a time, such as 21:00.')) });

export const settingsEditShape = z.object({
  reminderMinutes: z
    .int(problem(REMINDER_RANGE))
    .min(10, problem(REMINDER_RANGE))
    .max(MAX_REMINDER_MINUTES, problem(REMINDER_RANGE))
    .nullish(),
  quietHours: z
    .object({ from: timeShape, until: timeShape })
    .refine(({ from, until }) => from !== until, {
      path: ['until'],
      ...problem(msg('Choose another time than the start.')),
    })
    .nullish(),
  choices: z
    .array(
      z.object({
        kind: z.string().pipe(z.enum(KIND_NAMES, 'There is no such kind of notification.')),
        push: z.boolean().nullish(),
        mail: z.boolean().nullish(),
      }),
    )
    .max(100)
    .nullish(),
});
export type SettingsEdit = z.infer<typeof settingsEditShape>;

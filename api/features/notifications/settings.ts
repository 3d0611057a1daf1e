import { sql } from 'kysely';
import { msg, sayTo } from '../../../languages/server';
import type { Actor } from '../../platform/access/permissions';
import { hasRole } from '../../platform/access/roles';
import type { Transaction } from '../../platform/actions/transaction';
import type { Db } from '../../platform/db/database';
import { publishRecords } from '../../platform/events/records';
import { badField } from '../../platform/refusals';
import { SECOND, shift } from '../../platform/time';
import { KINDS, KIND_NAMES, type KindName } from './kinds';
import {
  QUIET_FROM,
  QUIET_UNTIL,
  REMINDER_MINUTES,
  choiceKey,
  lockProfiles,
  usersWithProfiles,
  type Channel,
} from './profiles';
import type { NotificationSettings, SettingsEdit } from './shapes';

/** An app that is in use reports twice a minute. Silence, whatever its cause, soon counts as absence. */
const ACTIVE_FOR_MS = 90 * SECOND;
const NO_QUIET_HOURS = { from: '00:00', until: '00:00' };
const CHANNELS: readonly Channel[] = ['push', 'mail'];

export async function readSettings(db: Db, actor: Actor): Promise<NotificationSettings> {
  const { reminderMinutes, from, until, choices } = await usersWithProfiles(db)
    .select([
      REMINDER_MINUTES.as('reminderMinutes'),
      sql<string | null>`to_char(${QUIET_FROM}, 'HH24:MI')`.as('from'),
      sql<string | null>`to_char(${QUIET_UNTIL}, 'HH24:MI')`.as('until'),
      sql<Record<string, boolean>>`coalesce(choices, '{}')`.as('choices'),
    ])
    .where('users.id', '=', actor.id)
    .executeTakeFirstOrThrow();

  function isOn(kind: KindName, channel: Channel): boolean | null {
    const byDefault = KINDS[kind][channel];
    if (byDefault === undefined) return null;
    return byDefault === 'always' || (choices[choiceKey(kind, channel)] ?? byDefault);
  }
  return {
    reminderMinutes,
    quietHours: from && until && from !== until ? { from, until } : null,
    choices: KIND_NAMES.filter((kind) => hasRole(actor, ...KINDS[kind].roles)).map((kind) => ({
      kind,
      label: sayTo(actor, KINDS[kind].label),
      push: isOn(kind, 'push'),
      mail: isOn(kind, 'mail'),
      mailRequired: KINDS[kind].mail === 'always',
    })),
  };
}

/** What is left out stays as it is. */
export async function saveSettings(
  tx: Transaction,
  userId: string,
  { reminderMinutes, quietHours, choices }: SettingsEdit,
): Promise<void> {
  const quiet = quietHours === null ? NO_QUIET_HOURS : quietHours;
  const chosen = JSON.stringify(keyedChoices(choices ?? []));
  await lockProfiles(tx, [userId]);
  await tx.db
    .updateTable('notificationProfiles')
    .set({
      reminderMinutes: reminderMinutes ?? undefined,
      quietFrom: quiet?.from,
      quietUntil: quiet?.until,
      choices: sql`choices || ${chosen}::text::jsonb`,
    })
    .where('userId', '=', userId)
    .execute();
  publishRecords(tx, 'NOTIFICATION_SETTINGS', [userId], [userId]);
}

function keyedChoices(choices: NonNullable<SettingsEdit['choices']>): Record<string, boolean> {
  const keyed: Record<string, boolean> = {};
  for (const [index, choice] of choices.entries()) {
    for (const channel of CHANNELS) {
      const isOn = choice[channel];
      if (isOn == null) continue;
      const byDefault = KINDS[choice.kind][channel];
      const field = `choices.${index}.${channel}`;
      if (byDefault === 'always' && !isOn) throw badField(field, msg('This mail cannot be turned off.'));
      if (byDefault === undefined && isOn) {
        throw badField(field, msg('This kind is not sent by {channel}.', { channel }));
      }
      keyed[choiceKey(choice.kind, channel)] = isOn;
    }
  }
  return keyed;
}

export async function noteAttention(tx: Transaction, actor: Actor, active: boolean): Promise<void> {
  const activeUntil = active ? shift(tx.now, ACTIVE_FOR_MS) : null;
  await tx.db
    .insertInto('notificationProfiles')
    .values({ userId: actor.id, activeUntil })
    .onConflict((existing) => existing.column('userId').doUpdateSet({ activeUntil }))
    .execute();
}

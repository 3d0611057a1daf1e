// A person's choices in SQL. Each expects `users`, left-joined to `notification_profiles`.

import { sql, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import type { Language } from '../../../languages/list';
import type { Transaction } from '../../platform/actions/transaction';
import type { Db } from '../../platform/db/database';
import { isAnyOf } from '../../platform/db/expressions';
import type { Tables } from '../../platform/db/tables';
import { KINDS, type KindName } from './kinds';

export type Channel = 'push' | 'mail';

export const DEFAULT_REMINDER_MINUTES = 60;

export const REMINDER_MINUTES = sql<number>`coalesce(reminder_minutes, ${sql.lit(DEFAULT_REMINDER_MINUTES)})`;

const IS_STUDENT = sql`'STUDENT' = any(users.roles)`;
export const QUIET_FROM = sql`coalesce(quiet_from, case when ${IS_STUDENT} then time '21:00' end)`;
export const QUIET_UNTIL = sql`coalesce(quiet_until, case when ${IS_STUDENT} then time '07:00' end)`;

export function usersWithProfiles(db: Db): SelectQueryBuilder<Tables, 'users', object> {
  return db.selectFrom('users').leftJoin('notificationProfiles', 'notificationProfiles.userId', 'users.id');
}

export function choiceKey(kind: KindName, channel: Channel): string {
  return `${kind}.${channel}`;
}

export function wants(kind: KindName, channel: Channel): RawBuilder<boolean> {
  const byDefault = KINDS[kind][channel];
  if (typeof byDefault !== 'boolean') return sql.lit(byDefault === 'always');
  return sql`coalesce((choices ->> ${choiceKey(kind, channel)})::boolean, ${sql.lit(byDefault)})`;
}

/** The instant itself or, where that falls in the person's quiet hours, their end. */
export function afterQuietHours(instant: string): RawBuilder<string> {
  return sql`(
    select case
      when case when starts <= ends then clock >= starts and clock < ends else clock >= starts or clock < ends end
      then (day + (clock >= ends)::int + ends) at time zone users.time_zone
      else given
    end
    from (select ${instant}::timestamptz as given, ${QUIET_FROM} as starts, ${QUIET_UNTIL} as ends) as quiet,
      lateral (select given at time zone users.time_zone as moment) as zoned,
      lateral (select moment::date as day, moment::time as clock) as parts
  )`;
}

/** Makes the profiles that are missing, and holds them all until the commit. Gives each person's language. */
export async function lockProfiles(
  tx: Transaction,
  userIds: readonly string[],
): Promise<Map<string, Language>> {
  const { rows } = await sql<{ id: string; language: Language }>`
    with people as (
      select id, language from users where ${isAnyOf('id', userIds)}
    ), locked as (
      insert into notification_profiles (user_id) select id from people order by id
      on conflict (user_id) do update set user_id = excluded.user_id where false
    )
    select * from people
  `.execute(tx.db);
  return new Map(rows.map(({ id, language }) => [id, language]));
}

import { sql, type RawBuilder } from 'kysely';
import { USER_IS_STAFF, USER_IS_STUDENT } from '../contacts/roles';
import type { ThreadState } from '../shapes';

/** Whether the row of `users` can be responsible for the students of a group. Only active staff can. */
export const USER_IS_RESPONSIBLE = sql<boolean>`(users.active and ${USER_IS_STAFF})`;

function hasMember(condition: RawBuilder<boolean>): RawBuilder<boolean> {
  return sql`exists (
    select from thread_members as member join users on users.id = member.user_id
    where member.thread_id = threads.id and ${condition}
  )`;
}

/** The state of the row of `threads`, if only the members who meet `counted` were in it. */
function stateWith(counted: RawBuilder<boolean>): RawBuilder<ThreadState> {
  return sql`(case
    when threads.pair is not null then 'OPEN'
    when threads.closed_at is not null then 'CLOSED'
    when exists (select from batches where batches.id = threads.batch_id and batches.archived) then 'ARCHIVED'
    when ${hasMember(sql`${USER_IS_RESPONSIBLE} and ${counted}`)} then 'OPEN'
    when ${hasMember(sql`users.active and ${USER_IS_STUDENT}`)} then 'PAUSED'
    else 'OPEN'
  end)`;
}

/** Worked out on each use and never stored, so no way of losing an adult can leave a group open. */
export const THREAD_STATE = stateWith(sql`true`);

/** Whether the row of `threads` would pause if this member left. */
export function isLastAdult(userId: string): RawBuilder<boolean> {
  return sql`(${THREAD_STATE} = 'OPEN' and ${stateWith(sql`users.id <> ${userId}`)} = 'PAUSED')`;
}

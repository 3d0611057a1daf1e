import { sql, type RawBuilder } from 'kysely';
import { msg } from '../../../../languages/server';
import { mayAll, mayOwnAs, type Actor } from '../../../platform/access/permissions';
import type { Facts } from '../../../platform/actions/facts';
import { transact, type Transaction } from '../../../platform/actions/transaction';
import type { Db } from '../../../platform/db/database';
import { isAnyOf } from '../../../platform/db/expressions';
import type { Job } from '../../../platform/jobs/job';
import { forbidden, notFound } from '../../../platform/refusals';
import { MINUTE } from '../../../platform/time';
import { BATCH_COORDINATORS, batchStudents, batchTeachers } from '../contacts/batch-ties';
import { USER_IS_GUARDIAN } from '../contacts/roles';
import type { Thread } from '../shapes';
import { LOCKED_THREAD, lockThread } from '../threads/lock';
import { changeMembers, insertThread, memberIdsOf } from '../threads/membership';
import { readThread } from '../threads/queries';

/** Makes the batch's group if it has none. An admin who is not on the roster joins it, and may leave again. */
export async function openBatchGroup(tx: Transaction, actor: Actor, batchId: string): Promise<Thread> {
  const coordinates = sql<boolean>`exists (
    select from batch_coordinators where batch_id = batches.id and user_id = ${actor.id}
  )`;
  const batch = await tx.db
    .selectFrom('batches')
    .select(['name', coordinates.as('isOwn')])
    .where('id', '=', batchId)
    .executeTakeFirst();
  if (!batch) throw notFound(msg('batch'));
  const isCoordinator = batch.isOwn && mayOwnAs(actor, 'GROUPS_MANAGE', 'COORDINATOR');
  if (!isCoordinator && !mayAll(actor, 'TIMETABLE_MANAGE')) {
    throw forbidden(msg("Only the batch's coordinator or an admin can start its group."));
  }

  await insertThread(tx, { name: batch.name, batchId });
  await syncBatchGroups(tx, { batchIds: [batchId] });
  const { id } = await tx.db
    .selectFrom('threads')
    .select('id')
    .where('batchId', '=', batchId)
    .executeTakeFirstOrThrow();
  if (!(await memberIdsOf(tx, id)).has(actor.id)) {
    await changeMembers(tx, await lockThread(tx, id), { add: [actor.id] });
  }
  return readThread(tx.db, tx.now, actor, id);
}

export function syncGroupOfBatch(tx: Transaction, { after }: Facts['BatchChanged']): Promise<void> {
  return syncBatchGroups(tx, { batchIds: [after.id] });
}

/** Gives each batch's group, where it has one, the batch's name, students, teachers and coordinators. */
export async function syncBatchGroups(
  tx: Transaction,
  { batchIds }: { batchIds: readonly string[] },
): Promise<void> {
  const groups = await tx.db
    .selectFrom('threads')
    .select(LOCKED_THREAD)
    .where(isAnyOf('batchId', batchIds))
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
  if (groups.length === 0) return;

  const outdated = await findOutdatedGroups(tx.db, tx.now, isAnyOf('batches.id', batchIds));
  for (const group of groups) {
    const due = outdated.find(({ batchId }) => batchId === group.batchId);
    if (!due) continue;

    const roster = new Set(due.roster);
    await changeMembers(tx, group, { add: due.roster, remove: due.followed.filter((id) => !roster.has(id)) });
    await tx.db.updateTable('threads').set({ name: due.name }).where('id', '=', group.id).execute();
    await tx.db
      .updateTable('threadMembers')
      .set({ onRoster: true })
      .where('threadId', '=', group.id)
      .where('onRoster', '=', false)
      .where(isAnyOf('userId', due.roster))
      .execute();
  }
}

/** Enrolments and teaching begin and end by date, with nobody acting. */
export const followRosters: Job = {
  name: 'follow-rosters',
  everyMs: 5 * MINUTE,
  async run(services) {
    const outdated = await findOutdatedGroups(
      services.database.db,
      services.clock().toISOString(),
      sql`true`,
    );
    for (const { batchId } of outdated) {
      await transact(services, (tx) => syncBatchGroups(tx, { batchIds: [batchId] }));
    }
  },
};

interface OutdatedGroup {
  batchId: string;
  name: string;
  roster: string[];
  /** The roster as the group last knew it. */
  followed: string[];
}

async function findOutdatedGroups(db: Db, now: string, among: RawBuilder<boolean>): Promise<OutdatedGroup[]> {
  const ties = sql`${batchStudents(now)} union all ${batchTeachers(now)} union all ${BATCH_COORDINATORS}`;
  const { rows } = await sql<OutdatedGroup>`
    with compared as materialized (
      select
        batches.id as batch_id,
        batches.name,
        threads.name as group_name,
        array(
          select distinct user_id::text from (${ties}) as tie
          where tie.batch_id = batches.id and (select not ${USER_IS_GUARDIAN} from users where users.id = tie.user_id)
          order by 1
        ) as roster,
        array(select user_id::text from thread_members where thread_id = threads.id and on_roster order by 1) as followed
      from threads join batches on batches.id = threads.batch_id
      where ${among}
    )
    select batch_id, name, roster, followed from compared where roster <> followed or name <> group_name
  `.execute(db);
  return rows;
}

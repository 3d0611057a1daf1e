import { sql } from 'kysely';
import { msg } from '../../../languages/server';
import type { Actor } from '../../platform/access/permissions';
import { announce, type Transaction } from '../../platform/actions/transaction';
import { badField, conflict, forbidden, notFound } from '../../platform/refusals';
import { lockMeetings } from '../summaries';
import { replaceFiles } from './files';
import { assertMayHandIn, mayReturn, readableWork } from './policy';
import { readHandIn } from './queries';
import type { Feedback, HandIn, Work } from './shapes';

/** What the input leaves out stays as it is. A locked period is no obstacle, since no report counts hand-ins. */
export async function handInHomework(tx: Transaction, actor: Actor, work: Work): Promise<HandIn> {
  const { summaryId, studentId, text, fileIds } = work;
  await assertMayHandIn(tx.db, actor, work);
  const meetingId = await lockSummary(tx, summaryId);
  // The teacher may have returned it while this waited for the lock.
  await assertMayHandIn(tx.db, actor, work);

  const content = { text, handedInAt: tx.now, handedInBy: actor.id };
  const { id, version } = await tx.db
    .insertInto('handIns')
    .values({ summaryId, studentId, ...content })
    .onConflict((earlier) =>
      earlier
        .columns(['summaryId', 'studentId'])
        .doUpdateSet({ ...content, version: sql`hand_ins.version + 1` }),
    )
    .returning(['id', 'version'])
    .executeTakeFirstOrThrow();
  if (fileIds) await replaceFiles(tx, actor, work, fileIds);

  const handIn = await readHandIn(tx.db, actor, id);
  if (handIn.text === null && handIn.files.length === 0) {
    throw badField('text', msg('Write an answer, or add a photo or a file.'));
  }
  const fact = { handInId: id, summaryId, meetingId, studentId, actorId: actor.id };
  await announce(tx, 'HomeworkHandedIn', { ...fact, replaced: version > 1 });
  return handIn;
}

/** Returning it again corrects the feedback and the mark. */
export async function returnHomework(
  tx: Transaction,
  actor: Actor,
  id: string,
  { feedback, mark, version }: Feedback,
): Promise<HandIn> {
  const { summaryId, studentId, permitted } = await tx.db
    .selectFrom('handIns')
    .innerJoin('summaries', 'summaries.id', 'handIns.summaryId')
    .innerJoin('meetings', 'meetings.id', 'summaries.meetingId')
    .select(['summaryId', 'studentId', mayReturn(actor).as('permitted')])
    .where('handIns.id', '=', id)
    .where(readableWork(actor, 'handIns.studentId'))
    .executeTakeFirstOrThrow(() => notFound(msg('hand-in')));
  if (!permitted) {
    throw forbidden(msg('Only the teacher of this class, or an admin, can return its homework.'));
  }

  const meetingId = await lockSummary(tx, summaryId);
  const before = await readHandIn(tx.db, actor, id);
  if (version != null && version !== before.version) {
    throw conflict(
      msg("{name}'s homework has changed since you opened it. Look at it again first.", {
        name: before.student.name,
      }),
    );
  }
  await tx.db
    .updateTable('handIns')
    .set({ feedback, mark, returnedAt: tx.now, returnedBy: actor.id, version: before.version + 1 })
    .where('id', '=', id)
    .execute();

  const fact = { handInId: id, summaryId, meetingId, studentId, actorId: actor.id };
  await announce(tx, 'HomeworkReturned', { ...fact, corrected: before.returnedAt !== null });
  return readHandIn(tx.db, actor, id);
}

/** The row of a summary's meeting guards its hand-ins too. Gives that meeting's id. */
async function lockSummary(tx: Transaction, summaryId: string): Promise<string> {
  const { meetingId } = await tx.db
    .selectFrom('summaries')
    .select('meetingId')
    .where('id', '=', summaryId)
    .executeTakeFirstOrThrow(() => notFound(msg('homework')));
  await lockMeetings(tx, [meetingId]);
  return meetingId;
}

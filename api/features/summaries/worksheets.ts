import { sql, type RawBuilder } from 'kysely';
import { msg } from '../../../languages/server';
import type { Actor } from '../../platform/access/permissions';
import type { Transaction } from '../../platform/actions/transaction';
import type { Db } from '../../platform/db/database';
import {
  acceptFile,
  fileJson,
  forgetUnattachedFiles,
  positionAmong,
  type AttachedFile,
} from '../../platform/files/attached';
import type { FileContents } from '../../platform/files/contents';
import type { StoredFile } from '../../platform/files/downloads';
import { badField, notFound } from '../../platform/refusals';
import { meetingsInReach, meetingsInReachAsStaff } from '../classes';
import { WORKSHEETS_PATH } from './expressions';
import { assertPermitted, assertPossible, isHomeworkShown, readableSummaries, standingOf } from './policy';

export async function assertMayAddWorksheet(db: Db, actor: Actor, summaryId: string): Promise<void> {
  const { status, standing } = await db
    .selectFrom('summaries')
    .innerJoin('meetings', 'meetings.id', 'summaries.meetingId')
    .select(['summaries.status', standingOf(actor).as('standing')])
    .where('summaries.id', '=', summaryId)
    .where(readableSummaries(actor))
    .executeTakeFirstOrThrow(() => notFound(msg('summary')));
  assertPermitted(standing, 'WRITE');
  assertPossible(status, 'WRITE');
}

/** Stores a file for the summary's writer to attach with their next save. */
export async function addWorksheet(
  tx: Transaction,
  actor: Actor,
  { summaryId, name }: { summaryId: string; name: string },
  file: FileContents,
): Promise<AttachedFile> {
  await assertMayAddWorksheet(tx.db, actor, summaryId);
  const { worksheet } = await tx.db
    .insertInto('worksheets')
    .values({ summaryId, ...(await acceptFile(tx, actor.id, name, file)) })
    .returning(fileJson(WORKSHEETS_PATH).as('worksheet'))
    .executeTakeFirstOrThrow();
  return worksheet;
}

/** A worksheet that is left out is detached but not deleted, since the draft in another tab may still name it. */
export async function attachWorksheets(
  tx: Transaction,
  summaryId: string,
  ids: readonly string[],
): Promise<void> {
  const worksheets = await tx.db
    .updateTable('worksheets')
    .set({ position: positionAmong(ids) })
    .where('summaryId', '=', summaryId)
    .returning('position')
    .execute();
  if (worksheets.filter(({ position }) => position !== null).length < ids.length) {
    throw badField(
      'worksheetIds',
      msg('One of these worksheets is no longer there. Remove it and attach it again.'),
    );
  }
}

export async function readWorksheet(db: Db, actor: Actor, id: string): Promise<StoredFile> {
  const file = await db
    .selectFrom('worksheets')
    .innerJoin('summaries', 'summaries.id', 'worksheets.summaryId')
    .innerJoin('meetings', 'meetings.id', 'summaries.meetingId')
    .select(['worksheets.name', 'contentType', 'size'])
    .where('worksheets.id', '=', id)
    .where(readableWorksheets(actor))
    .executeTakeFirstOrThrow(() => notFound(msg('file')));
  return { id, ...file };
}

function readableWorksheets(actor: Actor): RawBuilder<boolean> {
  return sql`(
    ${meetingsInReachAsStaff(actor, 'SUMMARY_READ')}
    or (worksheets.position is not null and ${isHomeworkShown(actor.school)} and ${meetingsInReach(actor, 'SUMMARY_READ')})
  )`;
}

export const forgetUnattachedWorksheets = forgetUnattachedFiles('forget-unattached-worksheets', 'worksheets');

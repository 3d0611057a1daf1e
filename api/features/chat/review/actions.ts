import { sql } from 'kysely';
import { msg } from '../../../../languages/server';
import type { Actor } from '../../../platform/access/permissions';
import { spendRate } from '../../../platform/access/rates';
import { announce, type Transaction } from '../../../platform/actions/transaction';
import { conflict, forbidden } from '../../../platform/refusals';
import { HOUR } from '../../../platform/time';
import { changeMessage, lockMessage } from '../messages/actions';
import { publishReviewChanged, reviewerIds } from '../reviewers';
import { lockThread } from '../threads/lock';
import { readReport, readReviewedMessage } from './queries';
import type { Report, ReviewedMessage } from './shapes';

const REPORTS_AN_HOUR = 60;

/** Reporting a message again, while the first report is open, changes nothing. */
export async function reportMessage(
  tx: Transaction,
  actor: Actor,
  { id, reason }: { id: string; reason?: string | null },
): Promise<{ id: string }> {
  const { message } = await lockMessage(tx, actor, id);
  if (message.sender.id === actor.id) {
    throw conflict(msg('This is your own message. You can delete it instead.'));
  }
  if (message.removed) throw conflict(msg('This message has already been removed.'));
  await spendRate(tx.db, tx.now, {
    key: `reports:${actor.id}`,
    limit: REPORTS_AN_HOUR,
    windowMs: HOUR,
    message: msg('You may report {limit} messages an hour.', { limit: REPORTS_AN_HOUR }),
  });

  const underReview = await tx.db
    .selectFrom('messageReports')
    .select('id')
    .where('messageId', '=', id)
    .where('status', '=', 'OPEN')
    .executeTakeFirst();
  await tx.db
    .insertInto('messageReports')
    .values({ messageId: id, reporterId: actor.id, reason, reportedText: message.text, createdAt: tx.now })
    .onConflict((existing) => existing.doNothing())
    .execute();
  if (!underReview) {
    const reviewers = await reviewerIds(tx, message.sender.id);
    await announce(tx, 'MessageReported', { actor, messageId: id, reviewerIds: reviewers });
  }
  await publishReviewChanged(tx, message.sender.id);
  return { id };
}

/** Members lose the text and the files, the review page keeps them, and the message's open reports are settled. */
export async function hideMessage(tx: Transaction, actor: Actor, id: string): Promise<ReviewedMessage> {
  const { threadId, sender } = await readReviewedMessage(tx.db, id);
  if (sender.id === actor.id) throw forbidden(msg('Another admin must review your own messages.'));
  const thread = await lockThread(tx, threadId);

  const { removal } = await readReviewedMessage(tx.db, id);
  if (!removal) await changeMessage(tx, thread, id, { hiddenText: sql`text`, text: '', removal: 'HIDDEN' });
  await tx.db
    .updateTable('messageReports')
    .set({ status: 'HIDDEN', resolvedBy: actor.id, resolvedAt: tx.now })
    .where('messageId', '=', id)
    .where('status', '=', 'OPEN')
    .execute();
  await publishReviewChanged(tx, sender.id);
  await announce(tx, 'ReportsSettled', { messageId: id });
  return readReviewedMessage(tx.db, id);
}

export async function upholdReport(tx: Transaction, actor: Actor, id: string): Promise<Report> {
  const { message } = await lockOpenReport(tx, actor, id);
  await hideMessage(tx, actor, message.id);
  return readReport(tx.db, actor, id);
}

export async function dismissReport(tx: Transaction, actor: Actor, id: string): Promise<Report> {
  const { message } = await lockOpenReport(tx, actor, id);
  await tx.db
    .updateTable('messageReports')
    .set({ status: 'DISMISSED', resolvedBy: actor.id, resolvedAt: tx.now })
    .where('id', '=', id)
    .execute();
  await publishReviewChanged(tx, message.sender.id);
  await announce(tx, 'ReportsSettled', { messageId: message.id });
  return readReport(tx.db, actor, id);
}

/** Reports are settled under their thread's lock, so of two admins who act at once, the second is refused. */
async function lockOpenReport(tx: Transaction, actor: Actor, id: string): Promise<Report> {
  await lockThread(tx, (await readReport(tx.db, actor, id)).message.threadId);
  const report = await readReport(tx.db, actor, id);
  if (report.status === 'OPEN') return report;
  const name = report.resolvedBy?.name ?? msg('an admin');
  throw conflict(
    report.status === 'HIDDEN'
      ? msg('This report has already been upheld by {name}.', { name })
      : msg('This report has already been dismissed by {name}.', { name }),
  );
}

import type { Facts } from '../../platform/actions/facts';
import type { Transaction } from '../../platform/actions/transaction';
import type { CommentsInput } from './inputs';

export async function replaceComments(
  tx: Transaction,
  summaryId: string,
  comments: CommentsInput,
): Promise<void> {
  await tx.db.deleteFrom('studentComments').where('summaryId', '=', summaryId).execute();
  const rows = comments.flatMap(({ studentId, text }) => (text ? { summaryId, studentId, text } : []));
  if (rows.length > 0) await tx.db.insertInto('studentComments').values(rows).execute();
}

export async function eraseCommentsOn(tx: Transaction, { id }: Facts['PersonErased']): Promise<void> {
  await tx.db.deleteFrom('studentComments').where('studentId', '=', id).execute();
}

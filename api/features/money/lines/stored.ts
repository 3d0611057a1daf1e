import { sql } from 'kysely';
import type { Language } from '../../../../languages/list';
import { translate } from '../../../../languages/server';
import type { Transaction } from '../../../platform/actions/transaction';
import type { Db } from '../../../platform/db/database';
import { isAnyOf } from '../../../platform/db/expressions';
import { groupBy } from '../../../platform/group-by';
import { readLanguages } from '../../../platform/mail/wording';
import { toMoney } from '../amounts';
import type { DocumentLines, MoneyLine } from '../shapes';
import type { MoneyKind } from '../tables';
import type { Earning } from './earning';
import type { OpenLine } from './open-lines';

type LineToStore = OpenLine & { invoiceId?: string; payerId?: string; statementId?: string };

/** A statement's lines stand at once, and an invoice's when it is issued. Each is written in its reader's language. */
export async function insertLines(
  tx: Transaction,
  kind: MoneyKind,
  lines: readonly LineToStore[],
): Promise<void> {
  const readerOf = (line: LineToStore): string => line.payerId ?? line.personId;
  const languageOf = await readLanguages(tx.db, [...new Set(lines.map(readerOf))]);
  const rows = lines.map((line) => ({
    ...line,
    description: translate(line.description, languageOf(readerOf(line))),
  }));
  await sql`
    insert into money_lines (
      kind, stands, invoice_id, statement_id, source, revision, person_id, meeting_id, batch_id, teacher_id,
      day, minutes, description, currency, amount
    )
    select ${kind}, ${kind === 'PAY'}::boolean, * from json_to_recordset(${JSON.stringify(rows)}::text::json) as line (
      "invoiceId" uuid, "statementId" uuid, source text, revision int, "personId" uuid, "meetingId" uuid, "batchId" uuid,
      "teacherId" uuid, day date, minutes int, description text, currency text, amount bigint
    )
  `.execute(tx.db);
}

/** The lines of documents that the reader is already known to be allowed to see. */
export async function readLines(
  db: Db,
  document: 'invoiceId' | 'statementId',
  ids: readonly string[],
): Promise<DocumentLines> {
  const lines = await db
    .selectFrom('moneyLines')
    .selectAll()
    .select(
      sql<string | null>`(select id from summaries where meeting_id = money_lines.meeting_id)`.as(
        'summaryId',
      ),
    )
    .where(isAnyOf(document, ids))
    .orderBy('id')
    .execute();
  const byDocument = groupBy(lines, (line) => line[document] ?? '');
  return ids.map((id) => ({ id, lines: (byDocument.get(id) ?? []).map((line) => toMoneyLine(line)) }));
}

export function toMoneyLine(
  line: Earning & { revision: number; summaryId?: string | null },
  language: Language = 'en',
): MoneyLine {
  const { description, day, minutes, meetingId, summaryId = null } = line;
  return {
    description: translate(description, language),
    day,
    minutes,
    meetingId,
    summaryId,
    isCorrection: line.revision > 0,
    amount: toMoney(line.amount, line.currency),
  };
}

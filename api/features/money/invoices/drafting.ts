import { sql, type RawBuilder } from 'kysely';
import type { Facts } from '../../../platform/actions/facts';
import type { Write, Transaction } from '../../../platform/actions/transaction';
import { chunksOf } from '../../../platform/chunks';
import type { Db } from '../../../platform/db/database';
import { isAnyOf } from '../../../platform/db/expressions';
import { readSchool } from '../../school';
import { readOpenLines, type OpenLine } from '../lines/open-lines';
import { readEveryoneWith } from '../lines/problems';
import { insertLines } from '../lines/stored';
import { accountKey, type PayerAccount } from '../payments/accounts';
import { publishMoney } from '../publish';
import { lockBooks, type MoneySettings } from '../settings';

/** Few enough that the embedded engine, which runs one transaction at a time, is soon free for others. */
const PAYERS_PER_TRANSACTION = 10;

/** The payer of the person whom a column names: the guardian who pays, else the first guardian, else the student. */
export function payerAt(column: string): RawBuilder<string> {
  return sql`coalesce((
    select guardian_id from guardianships where student_id = ${sql.ref(column)}
    order by pays desc, is_first desc, position limit 1
  ), ${sql.ref(column)})`;
}

/** Brings every draft up to date, a few payers at a time. Cut short, it leaves only drafts that issuing checks again. */
export async function draftInvoices({ db, write }: { db: Db; write: Write }, through: string): Promise<void> {
  for (const families of chunksOf(await readFamilies(db), PAYERS_PER_TRANSACTION)) {
    await write((tx) => draftFor(tx, families, through));
  }
  await write((tx) => publishMoney(tx));
}

interface Family {
  payerId: string;
  /** Those whom they pay for, or have been billed for. */
  studentIds: string[];
}

async function readFamilies(db: Db): Promise<Family[]> {
  const { rows } = await sql<Family>`
    select payer_id, array_remove(array_agg(distinct student_id::text), null) as student_ids from (
      select ${payerAt('student.id')} as payer_id, student.id as student_id
      from unnest(${await readEveryoneWith(db, 'FEE')}::uuid[]) as student (id)
      union
      select payer_id, person_id from invoices left join money_lines on money_lines.invoice_id = invoices.id
    ) as billed
    group by payer_id
  `.execute(db);
  return rows;
}

/** The open lines of some students, each with whom to bill for it. */
export async function readOpenFees(
  tx: Transaction,
  settings: MoneySettings,
  personIds: readonly string[],
  through: string,
): Promise<(OpenLine & { payerId: string })[]> {
  const school = await readSchool(tx.db);
  const lines = await readOpenLines({ db: tx.db, kind: 'FEE', personIds, through, school, settings });
  const students = await tx.db
    .selectFrom('users')
    .select(['id', payerAt('users.id').as('payerId')])
    .where(isAnyOf('id', personIds))
    .execute();
  const payerIds = new Map(students.map(({ id, payerId }) => [id, payerId]));
  return lines.map((line) => ({
    ...line,
    payerId: line.billedPayerId ?? payerIds.get(line.personId) ?? line.personId,
  }));
}

async function draftFor(tx: Transaction, families: readonly Family[], through: string): Promise<void> {
  const settings = await lockBooks(tx);
  const payerIds = families.map((family) => family.payerId);
  const open = await readOpenFees(
    tx,
    settings,
    families.flatMap((family) => family.studentIds),
    through,
  );
  const lines = open.filter((line) => payerIds.includes(line.payerId));

  const draftIds = await upsertDrafts(tx, lines, through);
  const keptIds = [...draftIds.values()];
  await tx.db
    .deleteFrom('invoices')
    .where('status', '=', 'DRAFT')
    .where(isAnyOf('payerId', payerIds))
    .where((where) => where.not(isAnyOf('id', keptIds)))
    .execute();
  await tx.db.deleteFrom('moneyLines').where(isAnyOf('invoiceId', keptIds)).execute();
  await insertLines(
    tx,
    'FEE',
    lines.map((line) => ({ ...line, invoiceId: draftIds.get(accountKey(line)) })),
  );
}

/** Answers the drafts' ids by account. A draft that exists keeps its id. */
async function upsertDrafts(
  tx: Transaction,
  accounts: readonly PayerAccount[],
  through: string,
): Promise<Map<string, string>> {
  const wanted = new Map(
    accounts.map(({ payerId, currency }) => [
      accountKey({ payerId, currency }),
      { payerId, currency, through },
    ]),
  );
  if (wanted.size === 0) return new Map();
  const drafts = await tx.db
    .insertInto('invoices')
    .values([...wanted.values()])
    .onConflict((existing) =>
      existing
        .columns(['payerId', 'currency'])
        .where('status', '=', sql.lit('DRAFT'))
        .doUpdateSet({ through }),
    )
    .returning(['id', 'payerId', 'currency'])
    .execute();
  return new Map(drafts.map((draft) => [accountKey(draft), draft.id]));
}

/** Issued documents are kept, as the law asks. Drafts are made again without the name. */
export async function eraseFromDrafts(tx: Transaction, { id }: Facts['PersonErased']): Promise<void> {
  await lockBooks(tx);
  await tx.db
    .deleteFrom('invoices')
    .where('status', '=', 'DRAFT')
    .where(
      sql<boolean>`(payer_id = ${id} or id in (select invoice_id from money_lines where person_id = ${id}))`,
    )
    .execute();
  await publishMoney(tx);
}

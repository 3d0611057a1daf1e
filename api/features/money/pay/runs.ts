import { z } from 'zod';
import { mayAll, type Actor } from '../../../platform/access/permissions';
import { announce, type Transaction, type Write } from '../../../platform/actions/transaction';
import { chunksOf } from '../../../platform/chunks';
import type { Db } from '../../../platform/db/database';
import { isAnyOf } from '../../../platform/db/expressions';
import { groupBy } from '../../../platform/group-by';
import { forbidden } from '../../../platform/refusals';
import { idShape } from '../../../platform/shapes';
import { personAt, personShape, type Person } from '../../accounts';
import { moneyShape, toMoney, sumOf } from '../amounts';
import type { Reckoning } from '../lines/earning';
import { readOpenLines, type OpenLine } from '../lines/open-lines';
import { readEveryoneWith } from '../lines/problems';
import { toMoneyLine, insertLines } from '../lines/stored';
import { publishMoney } from '../publish';
import { readMoneySettings, lockBooks } from '../settings';
import { moneyLineShape, throughShape } from '../shapes';
import { readStatements, type PayStatement } from './statements';

/** Few enough that the embedded engine, which runs one transaction at a time, is soon free for others. */
const TEACHERS_AT_ONCE = 4;

export const openPayShape = z
  .object({ teacher: personShape, total: moneyShape, lines: z.array(moneyLineShape) })
  .meta({ id: 'OpenPay' });
type OpenPay = z.infer<typeof openPayShape>;

export const openPayQueryShape = throughShape.extend({ teacherId: idShape.optional() });

interface Owed {
  teacher: Person;
  currency: string;
  lines: OpenLine[];
}

/** What a run through that day would put on statements. A teacher is shown their own. */
export async function previewPayRun(
  db: Db,
  actor: Actor,
  { through, teacherId }: z.infer<typeof openPayQueryShape>,
): Promise<OpenPay[]> {
  const onlyId = mayAll(actor, 'PAY_READ') ? teacherId : actor.id;
  if (teacherId && teacherId !== onlyId) throw forbidden();
  const settings = await readMoneySettings(db);

  const owed: Owed[] = [];
  for (const personIds of chunksOf(onlyId ? [onlyId] : await readEveryoneWith(db, 'PAY'), TEACHERS_AT_ONCE)) {
    owed.push(...(await readOwed({ db, kind: 'PAY', personIds, through, school: actor.school, settings })));
  }
  return owed.map(({ teacher, currency, lines }) => ({
    teacher,
    total: toMoney(sumOf(lines), currency),
    lines: lines.map((line) => toMoneyLine(line, actor.language)),
  }));
}

/** Each teacher's statements are whole or absent, so a run that was cut short is finished by closing again. */
export async function closePayRun(
  { db, write, actor }: { db: Db; write: Write; actor: Actor },
  through: string,
): Promise<PayStatement[]> {
  const ids: string[] = [];
  for (const teacherIds of chunksOf(await readEveryoneWith(db, 'PAY'), TEACHERS_AT_ONCE)) {
    ids.push(...(await write((tx) => closeStatements(tx, actor, teacherIds, through))));
  }
  return readStatements(db, actor, ids);
}

async function closeStatements(
  tx: Transaction,
  actor: Actor,
  personIds: readonly string[],
  through: string,
): Promise<string[]> {
  const settings = await lockBooks(tx);
  const owed = await readOwed({ db: tx.db, kind: 'PAY', personIds, through, school: actor.school, settings });
  if (owed.length === 0) return [];

  const statementIds: string[] = [];
  for (const { teacher, currency, lines } of owed) {
    const { id } = await tx.db
      .insertInto('payStatements')
      .values({
        teacherId: teacher.id,
        teacherName: teacher.name,
        currency,
        through,
        total: sumOf(lines),
        closedAt: tx.now,
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    await insertLines(
      tx,
      'PAY',
      lines.map((line) => ({ ...line, statementId: id })),
    );
    statementIds.push(id);
  }
  await publishMoney(
    tx,
    owed.map(({ teacher }) => teacher.id),
  );
  await announce(tx, 'PayStatementsClosed', { actor, statementIds });
  return statementIds;
}

async function readOwed(reckoning: Reckoning): Promise<Owed[]> {
  const lines = await readOpenLines(reckoning);
  const teachers = await reckoning.db
    .selectFrom('users')
    .select(personAt('users.id').as('teacher'))
    .where(isAnyOf('id', reckoning.personIds))
    .orderBy('name')
    .execute();
  return teachers.flatMap(({ teacher }) => {
    const theirs = lines.filter((line) => line.personId === teacher.id);
    return [...groupBy(theirs, (line) => line.currency)].map(([currency, inCurrency]) => ({
      teacher,
      currency,
      lines: inCurrency,
    }));
  });
}

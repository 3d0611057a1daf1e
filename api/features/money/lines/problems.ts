import { sql } from 'kysely';
import { z } from 'zod';
import type { Actor } from '../../../platform/access/permissions';
import { chunksOf } from '../../../platform/chunks';
import type { Db } from '../../../platform/db/database';
import { groupBy } from '../../../platform/group-by';
import { namedShape } from '../../reports';
import { RateBook } from '../rates/book';
import { readMoneySettings } from '../settings';
import type { MoneyKind } from '../tables';
import { readCountedMeetings } from './meetings';

const MAX_LISTED = 200;
const PEOPLE_AT_ONCE = 25;

export const missingRatesShape = z
  .object({
    totalCount: z.int(),
    nodes: z.array(
      z
        .object({ person: namedShape, batch: namedShape, meetings: z.int(), firstDay: z.string() })
        .meta({ id: 'MissingRate' }),
    ),
  })
  .meta({ id: 'MissingRates' });
type MissingRates = z.infer<typeof missingRatesShape>;

/** Each person and batch with meetings that count through a day, and that no rate covers. */
export async function listMissingRates(
  db: Db,
  { school }: Actor,
  { kind, through }: { kind: MoneyKind; through: string },
): Promise<MissingRates> {
  const settings = await readMoneySettings(db);
  const missing: MissingRates['nodes'] = [];
  for (const personIds of chunksOf(await readEveryoneWith(db, kind), PEOPLE_AT_ONCE)) {
    const book = await RateBook.read(db, kind, personIds);
    const counted = await readCountedMeetings({ db, kind, personIds, through, school, settings });
    const uncovered = counted.filter(({ personId, batchId, day }) => !book.rateFor(personId, batchId, day));

    for (const [first, ...others] of groupBy(
      uncovered,
      ({ personId, batchId }) => personId + batchId,
    ).values()) {
      if (!first) continue;
      missing.push({
        person: { id: first.personId, name: first.personName },
        batch: { id: first.batchId, name: first.batchName },
        meetings: others.length + 1,
        firstDay: first.day,
      });
    }
  }
  return { totalCount: missing.length, nodes: missing.slice(0, MAX_LISTED) };
}

/** The ids, by name, of all who could have a fee, or pay. */
export async function readEveryoneWith(db: Db, kind: MoneyKind): Promise<string[]> {
  const takesPart =
    kind === 'FEE'
      ? sql<boolean>`exists (select from enrolments where student_id = users.id)
        or exists (select from attendance where student_id = users.id)`
      : sql<boolean>`exists (select from meetings where teacher_id = users.id)`;
  const people = await db
    .selectFrom('users')
    .select('id')
    .where(
      sql<boolean>`${takesPart}
      or exists (select from manual_lines where person_id = users.id and kind = ${kind})
      or exists (select from money_lines where person_id = users.id and kind = ${kind})`,
    )
    .orderBy('name')
    .orderBy('id')
    .execute();
  return people.map(({ id }) => id);
}

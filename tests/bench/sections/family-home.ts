import { sql } from 'kysely';
import type { Db } from '../../../api/platform/db/database';
import { appQueries } from '../../support/app-queries';
import { cookieOf, idOf, seedSchool } from '../../support/bulk-school';
import { ENGINES, seeded, startServe } from '../harness/classwire';
import { fetchJson, interleave, printTable } from '../harness/measure';
import { ServerProcess } from '../harness/server-process';
import { SIZES } from '../harness/sizes';

const STUDENTS = SIZES.school.batches * SIZES.school.studentsPerBatch;
const CHILDREN = [1, 2, 4];

/** Both homes ask for the same list of homework that is due. */
const HOMES = [
  { name: 'A student', userId: idOf('student'), queries: ['NextClasses', 'FamilyHomework'] },
  ...CHILDREN.map((count, index) => ({
    name: `A guardian of ${count}`,
    userId: idOf('guardian', index),
    queries: ['FamilyHome', 'FamilyHomework'],
  })),
];

/** Siblings are in different batches, which is the dearer case. */
async function seed(db: Db) {
  await seedSchool(db, { ...SIZES.school, guardians: CHILDREN.length });
  for (const [index, count] of CHILDREN.entries()) {
    const links = Array.from({ length: count }, (_, child) => ({
      guardianId: idOf('guardian', index),
      studentId: idOf('student', child * Math.floor(STUDENTS / count)),
    }));
    await db.insertInto('guardianships').values(links).execute();
  }
  await sql`analyze guardianships`.execute(db);
}

/** Sends the home's queries side by side, as a browser does. */
async function open(url: string, { userId, queries }: (typeof HOMES)[number]) {
  const bodies = queries.map((wanted) => ({ query: appQueries.find(({ name }) => name === wanted)!.query }));
  const startedAt = performance.now();
  await Promise.all(bodies.map((body) => fetchJson(`${url}/graphql`, cookieOf(userId), body)));
  return { ms: performance.now() - startedAt };
}

export async function familyHome() {
  for (const engine of ENGINES) {
    const { url } = await startServe(await seeded(engine, seed));
    const times = await interleave(HOMES, SIZES.screenRequests, (home) => open(url, home));
    printTable(
      `Today at ${STUDENTS} students, ${engine}`,
      HOMES.map(({ name }, index) => ({
        Whose: name,
        ms: times[index]!.ms,
        'Times a student’s': times[index]!.ms / times[0]!.ms,
      })),
    );
    await ServerProcess.stopAll();
  }
}

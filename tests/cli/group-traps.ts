// Triggers that stop a group of several sends inside its transaction, so that a test can kill its node just then.

import { existsSync } from 'node:fs';
import path from 'node:path';
import { sql } from 'kysely';
import { expect } from 'vitest';
import { openDatabase } from '../../api/app/database';
import type { Db } from '../../api/platform/db/database';
import { databaseFolder } from '../../api/platform/db/embedded/data-folder';
import { silentLogger, type TestDatabase } from '../support/databases';

const PATIENCE = { timeout: 60_000 };

/** In the second case the node has sent its COMMIT, so the group is stored although nobody is told. */
const TIMINGS = { 'before its commit': 'immediate', 'during its commit': 'deferred' };

function setTrap(db: Db, moment: keyof typeof TIMINGS, hold: string) {
  return sql
    .raw(
      `
    create function sample_trap() returns trigger language plpgsql as $$ begin
      if (select count(*) from messages where xmin = pg_current_xact_id()::xid) > 1 then ${hold} end if;
      return null;
    end $$;
    create constraint trigger sample_trap after insert on messages
    deferrable initially ${TIMINGS[moment]} for each row execute function sample_trap()
  `,
    )
    .execute(db);
}

/** Runs `kill` while a group of the node with this `application_name` is held. */
export async function duringGroupOf(
  db: Db,
  node: string,
  moment: keyof typeof TIMINGS,
  kill: () => Promise<unknown>,
) {
  await sql`create table sample_traps as select ${sql.lit(node)} as node`.execute(db);
  await setTrap(
    db,
    moment,
    `while current_setting('application_name') in (select node from sample_traps) loop perform pg_sleep(0.02); end loop;`,
  );
  const held = sql`select from pg_stat_activity where application_name = ${node} and wait_event = 'PgSleep'`;
  await expect.poll(async () => (await held.execute(db)).rows.length, PATIENCE).toBe(1);
  await kill();
  await sql`delete from sample_traps`.execute(db);
  await sql`drop function sample_trap cascade; drop table sample_traps`.execute(db);
}

/**
 * Call it before the embedded engine starts. The first group past this seq writes a file and never ends, since nobody else
 * can ask that engine anything. Gives a function that waits for the file.
 */
export async function trapEmbeddedGroup(location: TestDatabase, pastSeq: number) {
  const marker = `current_setting('data_directory') || '/sample-trap'`;
  const database = await openDatabase(location, silentLogger);
  await setTrap(
    database.db,
    'before its commit',
    `if new.seq > ${pastSeq} and (pg_stat_file(${marker}, true)).size is null then
      execute format('copy (select 1) to %L', ${marker});
      loop end loop;
    end if;`,
  ).finally(() => database.close());
  const file = path.join(databaseFolder(location.dataDir), 'sample-trap');
  return () => expect.poll(() => existsSync(file), PATIENCE).toBe(true);
}

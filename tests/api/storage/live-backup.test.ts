import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdir, readdir, readFile, utimes, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { Decrypter } from 'age-encryption';
import { sql } from 'kysely';
import { beforeAll, describe, expect, test } from 'vitest';
import { downloadBackup } from '../../../api/features/backup/download';
import { checkBackup } from '../../../api/features/backup/restore';
import { besideTheSchool } from '../../../api/features/backup/snapshot';
import { produceBackup } from '../../../api/features/backup/write';
import { ok } from '../../support/client';
import { useSchool } from '../../support/school';

const PASSPHRASE = 'a sample passphrase';
const school = useSchool({
  engine: 'embedded',
  now: '2027-03-01T01:00:00Z',
  env: { BACKUP_PASSPHRASE: PASSPHRASE, BACKUP_KEEP: '1', BACKUP_HOUR: '4' },
});
const inFolder = (...names: string[]) => path.join(school.database.dataDir, ...names);
const run = async (statement: string) => (await sql.raw(statement).execute(school.db)).rows;
const order = () => ({
  withSnapshot: besideTheSchool(school.api.services.database),
  now: school.now().toISOString(),
});
const snapshotSchemas = () => run(`select from pg_namespace where nspname like 'snapshot%'`);

describe('a backup of the embedded engine', () => {
  const expectedRows = async () => {
    const rows = await run(`select to_json(array[id::text, note, bytes::text])::text as "row" from samples`);
    return (rows as { row: string }[]).map(({ row }) => row).sort();
  };

  /** Runs `meanwhile` after each piece, and gives the rows of `samples` that the backup holds. */
  async function backUp(meanwhile: (step: number) => Promise<unknown>) {
    const pieces: Uint8Array[] = [];
    await produceBackup(order(), async (chunks) => {
      for await (const piece of chunks) await meanwhile(pieces.push(piece));
    });
    const lines = gunzipSync(Buffer.concat(pieces)).toString().split('\n');
    const rest = lines.slice(lines.findIndex((line) => line.includes('"name":"samples"')) + 1);
    return rest
      .slice(
        0,
        rest.findIndex((line) => line.startsWith('{')),
      )
      .sort();
  }

  beforeAll(async () => {
    await run(`
      create table samples (id int primary key, note text, bytes bytea);
      insert into samples select n, case when n % 9 > 0 then repeat(E'a "b", (c)\\n\\\\ \\u0007\\u007f😀', n % 7) end
      from generate_series(1, 5000) as n`);
    await sql`update samples set bytes = ${randomBytes(300_000)} where id % 1000 = 0`.execute(school.db);
  });

  test('is of one instant, while rows are added, changed, deleted and vacuumed between its steps', async () => {
    const expected = await expectedRows();
    const found = await backUp(async (step) => {
      if (step % 3 > 0) return;
      await run(`
        update samples set note = 'changed in ${step}' where id % 250 = ${step - 3};
        delete from samples where id % 251 = ${step};
        insert into samples values (${step}), (${10_000 + step}) on conflict (id) do update set note = 'again'`);
      await run(`begin; delete from samples where id < 20; rollback`);
      if (step % 30 === 0) await run('vacuum samples');
    });
    expect(found).toEqual(expected);
    expect(await expectedRows()).not.toEqual(expected);
    expect(await snapshotSchemas()).toEqual([]);
  });

  test('keeps its own instant beside a second one, though the table is emptied and shrunk', async () => {
    const first = await expectedRows();
    const found = await backUp(async (step) => {
      if (step > 1) return;
      await run(`update samples set note = 'between the two' where id < 100`);
      const second = await expectedRows();
      const empty = () => run('delete from samples').then(() => run('vacuum samples'));
      expect(await backUp(async (inner) => inner === 1 && empty())).toEqual(second);
    });
    expect(found).toEqual(first);
  });

  test('fails where its session is lost, rather than hold two instants', async () => {
    await expect(backUp(async (step) => step === 1 && run('reset all'))).rejects.toThrow();
    expect(await snapshotSchemas()).toEqual([]);
  });

  test.for([undefined, PASSPHRASE])('holds up nobody while its download stalls (%s)', async (passphrase) => {
    const download = downloadBackup({ ...order(), passphrase });
    await once(download, 'readable');
    await ok(school.root.put('/api/school', { name: 'Sample school' }));
    await once(download.destroy(), 'close');
    expect(await snapshotSchemas()).toEqual([]);
  });
});

describe('with a passphrase', () => {
  const nightly = () => inFolder('backups', 'nightly-2027-03-01.backup.age');

  test('the nightly backup is an age file, made at its hour, in place of older ones and drafts', async () => {
    await mkdir(inFolder('backups'), { recursive: true });
    const draft = inFolder('backups', 'nightly-2027-03-01.backup.age.0badf00d.partial');
    for (const file of [draft, inFolder('backups', 'nightly-2027-02-28.backup')]) await writeFile(file, '');
    await utimes(draft, 0, 0);

    await school.travelTo('2027-03-01T03:59:00Z');
    await school.api.runJob('nightly-backup');
    expect(await readdir(inFolder('backups'))).toHaveLength(2);
    await school.travelTo('2027-03-01T04:00:00Z');
    await school.api.runJob('nightly-backup');
    expect(await readdir(inFolder('backups'))).toEqual([path.basename(nightly())]);

    const bytes = await readFile(nightly());
    const decrypter = new Decrypter();
    decrypter.addPassphrase(PASSPHRASE);
    expect(gunzipSync(await decrypter.decrypt(bytes)).toString()).toContain(school.root.email);
    expect(
      await school.root.graphql('{ backupStatus { encrypted lastGood { bytes } failure { at } } }'),
    ).toEqual({
      backupStatus: { encrypted: true, lastGood: { bytes: bytes.length }, failure: null },
    });
  });

  test('a restore needs that passphrase, and the whole file', async () => {
    expect((await checkBackup(nightly(), PASSPHRASE)).createdAt).toMatch(/^2027-03-01T04/);
    await expect(checkBackup(nightly())).rejects.toThrow('is encrypted');
    await expect(checkBackup(nightly(), 'another passphrase')).rejects.toThrow('does not open');
    await writeFile(inFolder('short'), (await readFile(nightly())).subarray(0, -5));
    await expect(checkBackup(inFolder('short'), PASSPHRASE)).rejects.toThrow('is damaged');
  });
});

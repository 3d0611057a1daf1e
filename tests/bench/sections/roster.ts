import { randomUUID } from 'node:crypto';
import writeXlsxFile from 'write-excel-file/node';
import { cookieOf, idOf, seedChat } from '../../support/bulk-school';
import { Client, ok } from '../../support/client';
import { importRoster } from '../../support/rosters';
import { addBatch } from '../../support/timetable';
import { timeBesideChat } from '../harness/chat-probe';
import { seeded, startServe } from '../harness/classwire';
import { printTable } from '../harness/measure';
import { SIZES } from '../harness/sizes';

const BATCH_SIZE = 500;

/** Names and addresses in no order, as indexes meet them in a real roster. */
const people = Array.from({ length: SIZES.rosterRows }, () => randomUUID().slice(0, 13));

const BATCHES = Math.ceil(people.length / BATCH_SIZE);

function rowsOf(surname: string, withBatch = false) {
  const batchOf = (row: number) => (withBatch ? `Batch ${row % BATCHES}` : '');
  const rows = people.map((key, row) => [`${key} ${surname}`, `${key}@example.com`, batchOf(row)]);
  return [['name', 'email', 'batch'], ...rows];
}

const csv = (rows: string[][]) => rows.map((cells) => cells.join()).join('\n');

async function adminOfNewSchool() {
  const storage = await seeded('embedded', (db) => seedChat(db, { people: 1, hall: 1, room: 1 }));
  const { url } = await startServe(storage);
  return new Client(url, { cookie: cookieOf(idOf('admin')) });
}

async function measure(admin: Client, label: string, file: string | Buffer, query = '') {
  const imported = () => ok(importRoster(admin, file, query));
  return { Import: label, ...(await timeBesideChat(admin.url, idOf('hall'), imported)) };
}

/** How long a large import takes, and how long it keeps the rest of the school waiting. */
export async function roster() {
  const sample = csv(rowsOf('Sample'));
  const admin = await adminOfNewSchool();
  const rows = [
    await measure(admin, 'Preview, CSV', sample, 'dryRun=true'),
    await measure(admin, 'Preview, xlsx', await writeXlsxFile(rowsOf('Sample')).toBuffer(), 'dryRun=true'),
    await measure(admin, 'All new', sample),
    await measure(admin, 'All unchanged', sample),
    await measure(admin, 'All renamed', csv(rowsOf('Renamed'))),
    await measure(await adminOfNewSchool(), 'All new and invited', sample, 'invite=true'),
  ];

  const enrolling = await adminOfNewSchool();
  for (let batch = 0; batch < BATCHES; batch++) {
    const { id } = await addBatch(enrolling, { name: `Batch ${batch}` });
    await enrolling.graphql('mutation ($id: ID!) { batchGroupOpen(batchId: $id) { id } }', { id });
  }
  rows.push(await measure(enrolling, 'All new, in batches with groups', csv(rowsOf('Sample', true))));
  printTable(`Importing ${people.length.toLocaleString('en')} people, on the embedded engine`, rows);
}

import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';

const DECLARED_TABLE = /^ {4}(\w+): /gm;
const WRITES = [
  /\.(?:insertInto|updateTable|deleteFrom|mergeInto)\(\s*'(\w+)/g,
  /\b(?:insert into|delete from) (\w+)/g,
  /\bupdate (\w+)(?: as \w+)? set\b/g,
];

const sources = readdirSync('api', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.ts') && !file.startsWith('migrations'))
  .map((file) => ({ file, text: readFileSync(path.join('api', file), 'utf8') }));

function tablesIn(text: string, pattern: RegExp) {
  return [...text.matchAll(pattern)].map(([, table]) => table!.replaceAll('_', '').toLowerCase());
}

test('a table is written only in the folder that declares it', () => {
  const owners = new Map(
    sources
      .filter(({ file }) => path.basename(file) === 'tables.ts')
      .flatMap(({ file, text }) =>
        tablesIn(text, DECLARED_TABLE).map((table) => [table, path.dirname(file)]),
      ),
  );
  const writes = sources.flatMap(({ file, text }) =>
    WRITES.flatMap((pattern) => tablesIn(text, pattern)).map((table) => ({ table, file })),
  );

  expect(writes.map(({ table }) => table)).toEqual(expect.arrayContaining(['users', 'events', 'meetings']));
  expect(writes.filter(({ table, file }) => !file.startsWith(`${owners.get(table)}${path.sep}`))).toEqual([]);
});

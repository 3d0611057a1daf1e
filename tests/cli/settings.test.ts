import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { addressesOf } from '../../cli/addresses';
import { readSettings, SETTING_NAMES } from '../../cli/settings';

test('with no settings, it listens on loopback, trusts no proxy and keeps a week of backups', () => {
  expect(readSettings({})).toMatchObject({
    port: 4000,
    host: '127.0.0.1',
    dataDir: path.resolve('data'),
    trustProxy: false,
    nightlyBackup: { folder: path.resolve('data', 'backups'), keep: 7, hour: 2 },
  });
});

test('a flag wins over the environment, and an empty value counts as none', () => {
  expect(readSettings({ PORT: '1', HOST: '' }, { port: 0 })).toMatchObject({ port: 0, host: '127.0.0.1' });
});

test.for([
  ['PORT', '65536'],
  ['PORT', '80x'],
  ['DATABASE_URL', 'mysql://me:hunter2@db/school'],
  ['DATABASE_URL', 'postgres://me:hunter#2@db/school'],
  ['PUBLIC_URL', 'school.example.org:443'],
  ['PUBLIC_URL', 'https://example.org/school'],
  ['SMTP_URL', 'me:hunter2@mail'],
  ['MAIL_FROM', 'a@example.org\r\nBcc: b@example.org'],
  ['TRUST_PROXY', 'nginx'],
  ['INTERNAL_SECRET', 'hunter2'],
  ['ADMIN_PASSWORD', 'hunter2'],
  ['ADMIN_EMAIL', 'alone@example.com'],
  ['LOG_LEVEL', 'loud'],
  ['MESSAGES_PER_MINUTE', '-5'],
] as const)('%s=%j is refused by name, without repeating the value', ([name, value]) => {
  expect(() => readSettings({ [name]: value })).toThrow(name);
  expect(() => readSettings({ [name]: value })).not.toThrow(value);
});

test.for([
  'postgres://me:secret@one:5432,two:5432/school',
  'postgresql://one,two/school?target_session_attrs=read-write',
  'postgres:///school?host=one,two',
])('%s is refused with what to use instead', (DATABASE_URL) => {
  expect(() => readSettings({ DATABASE_URL })).toThrow(
    /^DATABASE_URL must name one host.*follows the primary/,
  );
});

test('a comma elsewhere in DATABASE_URL is not taken for a list of hosts', () => {
  const DATABASE_URL = 'postgres://me:se,cret@db/school?options=-csearch_path=a,b';
  expect(readSettings({ DATABASE_URL }).databaseUrl).toBe(DATABASE_URL);
});

test.for([
  ['true', 1],
  ['2', 2],
  ['0', false],
  ['loopback, 10.0.0.0/8', 'loopback, 10.0.0.0/8'],
] as const)('TRUST_PROXY=%s trusts %j', ([value, trusted]) => {
  expect(readSettings({ TRUST_PROXY: value }).trustProxy).toBe(trusted);
});

test('on a PostgreSQL server, nightly backups are off until they are asked for', () => {
  const DATABASE_URL = 'postgres://db/school';
  expect(readSettings({ DATABASE_URL }).nightlyBackup).toBeUndefined();
  expect(readSettings({ DATABASE_URL, BACKUP_DIR: 'kept' }).nightlyBackup).toEqual({
    folder: path.resolve('kept'),
    keep: 7,
    hour: 2,
  });
});

test('localhost and 127.0.0.1 are its own origins, until PUBLIC_URL names the only one', () => {
  expect(addressesOf(readSettings({ HOST: '0.0.0.0' }), 4000).ownOrigins).toEqual([
    'http://127.0.0.1:4000',
    'http://localhost:4000',
  ]);
  expect(addressesOf(readSettings({ PUBLIC_URL: 'https://School.example.org/' }), 4000).ownOrigins).toEqual([
    'https://school.example.org',
  ]);
});

test('the manual describes every setting', () => {
  const manual = readFileSync('docs/configuration.md', 'utf8');
  expect(SETTING_NAMES.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});

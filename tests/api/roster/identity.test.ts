import { beforeAll, expect, test } from 'vitest';
import { ok } from '../../support/client';
import { importRoster } from '../../support/rosters';
import { useSchool } from '../../support/school';
import { addBatch } from '../../support/timetable';

const school = useSchool();

beforeAll(async () => {
  for (const name of ['Art', 'Music', 'Drama', 'Maths 7A', 'Physics, Year 9', 'Physics']) {
    await addBatch(school.root, { name });
  }
});

const rowsOf = async (file: string, query = '') => (await ok(importRoster(school.root, file, query))).rows;
const line = (outcome: string, message: RegExp) => ({ outcome, message: expect.stringMatching(message) });
const find = async (search: string) => (await ok(school.root.get(`/api/users?search=${search}`))).nodes;

async function batchesOf(search: string) {
  const [{ id }] = await find(search);
  const query = 'query ($id: ID) { batches(filter: { studentId: $id }) { nodes { name } } }';
  const { batches } = await school.root.graphql(query, { id });
  return batches.nodes.map((batch: { name: string }) => batch.name);
}

test('a brother with the same address and another id does not take the place of his sister', async () => {
  await rowsOf('name,email,id\nOda Wren,wren@example.com,W1');

  expect(await rowsOf('name,email,id\nPim Wren,wren@example.com,W2')).toMatchObject([
    line('refused', /Oda Wren.*“W1”.*different person/),
  ]);
  expect(await find('wren@')).toMatchObject([{ name: 'Oda Wren', externalId: 'W1' }]);
});

test('a new name is marked for a check unless both id and address agree, and a stranger is refused', async () => {
  await rowsOf('name,email,id\nIda Finch,finch@example.com,F1');

  expect(await rowsOf('name,email\nJon Finch,finch@example.com', 'dryRun=true')).toMatchObject([
    { warning: true },
  ]);
  expect(await rowsOf('name,id\nJon Finch,F1', 'dryRun=true')).toMatchObject([{ warning: true }]);
  expect(await rowsOf('name,id\nKim Stranger,F1')).toMatchObject([line('refused', /belongs to Ida Finch/)]);
  expect(await rowsOf('name,email,id\nIda Lark,finch@example.com,F1')).toMatchObject([
    { outcome: 'updated', warning: false },
  ]);
});

test.each([
  ['ids', 'Student ID,Name\nK1,Ann Kite\nK2,Bo Kite', 'Kite'],
  [
    "their parent's address",
    'Name,Parent Email\nAnn Tern,tern@example.com\nBo Tern,tern@example.com',
    'Tern',
  ],
])('children with only %s are added, and known again', async (_, file, surname) => {
  expect(await rowsOf(file)).toMatchObject([line('created', /without a login/), { outcome: 'created' }]);
  expect(await rowsOf(file)).toMatchObject([{ outcome: 'unchanged' }, { outcome: 'unchanged' }]);
  expect(await find(`${surname}&role=student`)).toMatchObject([{ email: null }, { email: null }]);
});

test("a child known by their parent's address gains an id, and a namesake with another id is someone else", async () => {
  const header = 'name,parent email,id\n';
  await rowsOf(`${header}Al Rook,rook@example.com,`);

  expect(await rowsOf(`${header}Al Rook,rook@example.com,R1`)).toMatchObject([
    line('updated', /external id/),
  ]);
  expect(await rowsOf(`${header}Al Rook,rook@example.com,R2`)).toMatchObject([{ outcome: 'created' }]);
  expect(await rowsOf(`${header}Al Rook,rook@example.com,`)).toMatchObject([line('refused', /Several/)]);
});

test('a new person with half a name is marked for a check', async () => {
  expect(await rowsOf('first name,last name,email\n,Heron,heron@example.com')).toMatchObject([
    { ...line('created', /Only a first or a last name/), warning: true },
  ]);
});

test('Primary Role is read, and a parent does not become a student', async () => {
  const file = `Name,Email,Primary Role
    T,role1@example.com,Teacher
    P,role2@example.com,Parent
    B,role3@example.com,Teacher; Guardian`;

  expect(await rowsOf(file, 'role=student')).toMatchObject([
    line('created', /Added as Teacher/),
    line('refused', /guardian needs a child/),
    { ...line('created', /Added as Teacher/), warning: true },
  ]);
  expect(await find('role2@')).toEqual([]);
});

test('a row for each enrolment makes one student in each batch, unless the rows disagree', async () => {
  const file = `name,email,batch,phone
    Eli Swift,swift@example.com,Art,
    Eli Swift,swift@example.com,Music,0100
    Fay Swift,swift@example.com,Drama,`;

  expect(await rowsOf(file)).toMatchObject([
    line('created', /Joins Art/),
    { ...line('updated', /line 2.*Joins Music/), sameAsLine: 2 },
    line('refused', /duplicate/),
  ]);
  expect(await find('swift@')).toMatchObject([{ name: 'Eli Swift', phone: '0100' }]);
  expect(await batchesOf('swift@')).toEqual(['Art', 'Music']);
  expect(await rowsOf(file)).toMatchObject([{ outcome: 'unchanged' }, { outcome: 'unchanged' }, {}]);
});

test.each([
  ['Maths 7A; Physics, Year 9', 'comma1@'],
  ['Physics, Year 9, Maths 7A', 'comma2@'],
])("the comma of a batch's name does not split “%s”", async (cell, user) => {
  expect(await rowsOf(`name,email,batch\nA,${user}example.com,"${cell}"`)).toMatchObject([
    { warning: false },
  ]);
  expect(await batchesOf(user)).toEqual(['Maths 7A', 'Physics, Year 9']);
});

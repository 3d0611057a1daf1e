import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { ok, type Client } from '../../support/client';
import { registerGuest } from '../../support/people';
import { importRoster, sampleRoster } from '../../support/rosters';
import { useSchool } from '../../support/school';

const school = useSchool();

const run = (file: string | Uint8Array, query = '', by: Client = school.root) =>
  ok(importRoster(by, file, query));
const outcomes = ({ rows }: { rows: { outcome: string }[] }) => rows.map((row) => row.outcome);
const line = (outcome: string, message: RegExp) => ({ outcome, message: expect.stringMatching(message) });

/** Each as "name address phone", the first guardian first. */
async function guardiansOf(child: string) {
  const guardians = await school.db
    .selectFrom('guardianships')
    .innerJoin('users as student', 'student.id', 'studentId')
    .innerJoin('users as guardian', 'guardian.id', 'guardianId')
    .select(['guardian.name', 'guardian.email', 'guardian.phone'])
    .where('student.name', '=', child)
    .orderBy('isFirst', 'desc')
    .orderBy('guardian.email')
    .execute();
  return guardians.map((guardian) => Object.values(guardian).filter(Boolean).join(' '));
}

async function expectNoChange(file: string | Uint8Array, query = '') {
  const again = await run(file, query);
  expect(outcomes(again).filter((outcome) => outcome !== 'refused' && outcome !== 'unchanged')).toEqual([]);
  expect(again).toMatchObject({ guardians: { added: 0, updated: 0, linked: 0, invited: 0 }, newBatches: [] });
}

const mailsTo = (address: string) =>
  school.db.selectFrom('mails').select('id').where('address', '=', address).execute();

test("two guardians on a student's row are linked with their phones, siblings share them, and nobody is mailed", async () => {
  const file = `Student,Parent 1 Name,Parent 1 Email,Parent 1 Mobile,Parent 2 First Name,Parent 2 Last Name,Parent 2 E-mail,Parent 2 Phone
    Oda Wren,Ma Wren,ma.wren@example.com,+971 1,Pa,Wren,pa.wren@example.com,+971 2
    Pim Wren,Pa Wren,PA.WREN@example.com,,Ma,Wren,ma.wren@example.com,
    Rue Wren,,,,Pa,Wren,pa.wren@example.com,`;
  const [ma, pa] = ['Ma Wren ma.wren@example.com +971 1', 'Pa Wren pa.wren@example.com +971 2'];

  const preview = await run(file, 'dryRun=true');
  expect(preview).toMatchObject({ guardians: { added: 2, linked: 5 }, notes: [] });
  expect(preview.rows[1]).toMatchObject(
    line('created', /Pa Wren becomes a guardian of Pim Wren as well as Oda Wren/),
  );
  expect(await guardiansOf('Oda Wren')).toEqual([]);

  expect(await run(file)).toEqual(preview);
  expect(await guardiansOf('Oda Wren')).toEqual([ma, pa]);
  expect(await guardiansOf('Pim Wren')).toEqual([pa, ma]);
  expect(await guardiansOf('Rue Wren')).toEqual([pa]);
  await expectNoChange(file, 'invite=true');
  expect(await mailsTo('pa.wren@example.com')).toEqual([]);

  expect(await run(file, 'inviteGuardians=true')).toMatchObject({ guardians: { invited: 2 } });
  await expectNoChange(file, 'inviteGuardians=true');
  expect(await mailsTo('pa.wren@example.com')).toHaveLength(1);
});

test("a student's old address can become their guardian's in the same file", async () => {
  await run('id,name,email\nS1,Sol Swift,pa.swift@example.com');
  const file = `id,name,email,parent 1 email,parent 2 email
    S1,Sol Swift,sol.swift@example.com,ma.swift@example.com,pa.swift@example.com`;

  expect(await run(file)).toMatchObject({ guardians: { added: 2, linked: 2 } });
  expect(await guardiansOf('Sol Swift')).toHaveLength(2);
  await expectNoChange(file);
});

test("an unproven registrant's details give way to the file's on the first run", async () => {
  const { email } = await registerGuest(school);
  const file = `id,name,parent 1 email,parent 2 name,parent 2 email,parent 2 phone
    T1,Tam Tern,ma.tern@example.com,Pa Tern,${email},7`;

  await run(file);
  expect(await guardiansOf('Tam Tern')).toContain(`Pa Tern ${email} 7`);
  await expectNoChange(file);
});

test('a later file corrects a phone, and guardians who swap columns stay as they were', async () => {
  const header = 'id,name,mother email,mother phone,father email,father phone\n';
  await run(`${header}L1,Lu Lark,a.lark@example.com,1,b.lark@example.com,2`);

  const { rows } = await run(`${header}L1,Lu Lark,b.lark@example.com,3,a.lark@example.com,1`);

  expect(rows).toMatchObject([line('updated', /^New phone number for b.lark/)]);
  expect(await guardiansOf('Lu Lark')).toEqual([
    expect.stringMatching(/^a.lark.* 1$/),
    expect.stringMatching(/^b.lark.* 3$/),
  ]);
});

test('an old file does not bring back a second guardian under the address that they had', async () => {
  const file = 'id,name,parent email,parent 2 email\nJ1,Jo Jay,a.jay@example.com,old.jay@example.com';
  await run(file);
  await school.db
    .updateTable('users')
    .set({ email: 'new.jay@example.com' })
    .where('email', '=', 'old.jay@example.com')
    .execute();

  expect((await run(file)).rows).toMatchObject([line('unchanged', /have a new address/)]);
  expect(await guardiansOf('Jo Jay')).toHaveLength(2);
});

test('OneRoster: guardians have rows of their own, and either side may name the other', async () => {
  const file = sampleRoster('oneroster-families.csv');

  expect((await run(file)).rows).toMatchObject([
    line('created', /Added as Guardian.*of Ann Kite.*of Bo Kite/),
    { outcome: 'created' },
    { outcome: 'created' },
    line('created', /of Bo Kite/),
    line('refused', /No student has the id or address “s-404”/),
    line('refused', /“relative” is not a role/),
  ]);
  expect(await guardiansOf('Ann Kite')).toEqual(['Ma Kite ma.kite@example.com +1 555 0101']);
  expect(await guardiansOf('Bo Kite')).toHaveLength(2);
  await expectNoChange(file);

  await run('name,email,children\nGran Kite,gran.kite@example.com,s-11', 'role=guardian');
  expect(await guardiansOf('Ann Kite')).toHaveLength(2);
});

test('a guardian is not linked to whoever holds the id of a refused line', async () => {
  await run('id,name\nX1,Xia Stranger');
  const { rows } = await run(
    'id,name,email,role,children\nX1,Other Child,,student,\n,Ma Other,ma.other@example.com,parent,X1',
  );

  expect(rows[1]).toMatchObject(line('refused', /line, 2, is refused/));
  expect(await guardiansOf('Xia Stranger')).toEqual([]);
});

test('Clever: a row for each contact, of whom an emergency contact is no guardian unless the importer says so', async () => {
  const file = sampleRoster('clever.csv');

  const { rows, questions } = await run(file);
  expect(rows).toMatchObject([
    { outcome: 'created' },
    { sameAsLine: 2 },
    { sameAsLine: 2, warning: true },
    { outcome: 'created' },
  ]);
  expect(await guardiansOf('Cy Tern')).toEqual([
    'Ma Tern ma.tern@example.com 5550100001',
    'Pa Tern pa.tern@example.com 5550100002',
  ]);
  await expectNoChange(file);

  expect(questions).toMatchObject([{ text: expect.stringContaining('“Emergency”'), answer: 'no' }]);
  await run(file, `answers=${questions[0].id}:yes`);
  expect(await guardiansOf('Cy Tern')).toHaveLength(3);
});

test("School Data Sync 1: the address in guardianrelationship.csv is never taken for the student's", async () => {
  await run('SIS ID,First Name,Last Name,Username\nD1,Di,Dove,di.dove@example.com');

  await run(
    'SIS ID,Email,Role\nD1,ma.dove@example.com,Parent\nD1,pa.dove@example.com,\nD1,dr@example.com,Doctor',
  );
  await run('Email,First Name,Last Name,Phone,SIS ID\nma.dove@example.com,Ma,Dove,0123,G9', 'role=guardian');

  expect(await guardiansOf('Di Dove')).toEqual([
    'Ma Dove ma.dove@example.com 0123',
    expect.stringContaining('pa.dove@'),
  ]);
  expect((await ok(school.root.get('/api/users?search=Di Dove'))).nodes).toMatchObject([
    { email: 'di.dove@example.com' },
  ]);
});

test('School Data Sync 2.1: the archive gives roles and families from the files beside users.csv', async () => {
  const file = zipSync({
    'export/roles.csv': strToU8('userSourcedId,orgSourcedId,role\nE1,o,student\nE2,o,teacher'),
    'export/relationships.csv': strToU8(
      'userSourcedId,relationshipUserSourcedId,relationshipRole\nE1,E3,guardian\nE1,E4,doctor',
    ),
    'export/Users.csv': strToU8(`sourcedId,givenName,familyName,email
      E1,El,Egret,
      E2,Teacher,Egret,t.egret@example.com
      E3,Ma,Egret,ma.egret@example.com
      E4,Dr,Egret,dr.egret@example.com`),
  });

  const { rows, refusedFile } = await run(file);

  expect(rows).toMatchObject([
    line('created', /Student/),
    line('created', /Teacher/),
    line('created', /Guardian/),
    line('refused', /no role/),
  ]);
  expect(await guardiansOf('El Egret')).toEqual(['Ma Egret ma.egret@example.com']);
  expect(refusedFile?.text).toContain('email,Role,Children,Problem');
  await expectNoChange(file);
});

test('a student is never a guardian, and a member of staff only where an admin confirms it', async () => {
  const file = `name,email,role,parent email,parent 2 email
    Teacher Rook,t.rook@example.com,teacher,,
    Big Rook,big.rook@example.com,student,,
    Small Rook,small.rook@example.com,student,t.rook@example.com,big.rook@example.com`;

  const { rows, questions } = await run(file);
  expect(rows[2]).toMatchObject(line('created', /member of staff.*never a guardian/));
  const answers = `answers=${questions[0].id}:yes`;
  expect((await run(file, answers, await school.add('COORDINATOR'))).rows[2].message).toMatch(
    /Only an admin/,
  );
  expect(await guardiansOf('Small Rook')).toEqual([]);

  await run(file, answers);
  expect(await guardiansOf('Small Rook')).toEqual(['Teacher Rook t.rook@example.com']);
  await expectNoChange(file);
});

test('a fifth guardian, and one without an address, are left out with a word', async () => {
  const contacts = [1, 2, 3, 4, 5].map((n) => `M1,Mo Many,Adult ${n},many${n}@example.com`);
  const { rows } = await run(
    ['id,name,contact name,contact email', ...contacts, 'M1,Mo Many,Adult 6,'].join('\n'),
  );

  expect(rows.slice(4)).toMatchObject([
    line('unchanged', /has 4 guardians/),
    line('unchanged', /needs an email address/),
  ]);
  expect(await guardiansOf('Mo Many')).toHaveLength(4);
});

test('missing batches are made once the importer agrees, and a coordinator coordinates them', async () => {
  const coordinator = await school.add('COORDINATOR');
  const file = 'id,name,batch\nB1,One,"Maths, year 7"\nB2,Two,Art; ART\n,Refused,Never made';
  const batches = async () => {
    const { batches } = await coordinator.graphql(
      '{ batches { nodes { name startDate students { name } coordinators { id } } } }',
    );
    return batches.nodes;
  };

  expect(await run(file, '', coordinator)).toMatchObject({
    newBatches: [],
    questions: [{ id: 'makeBatches', answer: 'no' }],
  });
  expect(await importRoster(coordinator, file, 'guided=true')).toMatchObject({
    status: 400,
    body: { message: expect.stringContaining('answers=makeBatches:yes') },
  });
  expect(await run(file, 'dryRun=true&answers=makeBatches:yes')).toMatchObject({
    newBatches: ['Maths', 'year 7', 'Art'],
  });
  expect(await batches()).toEqual([]);

  await run(file, 'answers=makeBatches:whole,batchesStart:2027-01-04', coordinator);
  const made = { startDate: '2027-01-04', coordinators: [{ id: coordinator.id }] };
  expect(await batches()).toMatchObject([
    { name: 'Art', students: [{ name: 'Two' }], ...made },
    { name: 'Maths, year 7', students: [{ name: 'One' }], ...made },
  ]);
  await expectNoChange(file, 'answers=makeBatches:whole');
});

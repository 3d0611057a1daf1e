import { describe, expect, test } from 'vitest';
import { ok } from '../../support/client';
import { addGuardian, guardiansOf, linkGuardian } from '../../support/families';
import type { HasId } from '../../support/replies';
import { Member, PASSWORD, useSchool } from '../../support/school';

const school = useSchool();

let made = 0;
const newAddress = () => `parent${++made}@example.com`;
const read = ({ id }: HasId) => ok(school.root.get(`/api/users/${id}`));
const rolesOf = async (person: HasId) => (await read(person)).roles.map((role) => role.value);
const update = ({ id }: HasId, change: object, by = school.root) =>
  ok(by.put(`/api/users/registration/${id}`, change));
const addChild = (details = {}, by = school.root) =>
  ok(by.put('/api/users/add', { name: 'Sample child', roles: ['Student'], ...details }));

async function unlinkAll(student: HasId) {
  for (const { id } of await guardiansOf(school.root, student)) {
    await school.root.graphql('mutation ($id: ID!) { guardianUnlink(id: $id) { deleted } }', { id });
  }
}

describe('linking', () => {
  test('the role comes with the first ward and goes with the last, beside any other', async () => {
    const [one, two] = [await addChild(), await addChild()];
    const parent = await addGuardian(school, [one, two]);
    const teacher = await school.add('TEACHER');
    await ok(linkGuardian(school.root, one, teacher));
    expect(await rolesOf(parent)).toEqual(['Guardian']);
    expect(await rolesOf(teacher)).toEqual(['Teacher', 'Guardian']);

    await update(teacher, { roles: ['Accountant'] });
    expect(await rolesOf(teacher)).toEqual(['Accountant', 'Guardian']);

    await unlinkAll(one);
    expect([await rolesOf(parent), await rolesOf(teacher)]).toEqual([['Guardian'], ['Accountant']]);
    await unlinkAll(two);
    await update(parent, { roles: ['Guardian'] });
    expect(await rolesOf(parent)).toEqual(['Guest']);
  });

  test('a former guardian is a Guest who is not waiting to be admitted', async () => {
    const [child, guest] = [await addChild(), await school.add('GUEST')];
    const parent = await addGuardian(school, [child]);
    await unlinkAll(child);

    const { nodes } = await ok(school.root.get('/api/users?status=WAITING'));
    expect(nodes.map(({ id }) => id)).toEqual([guest.id]);
    expect(await read(parent)).toMatchObject({ role: 'Guest', formerGuardian: true });

    await ok(linkGuardian(school.root, child, parent));
    expect((await read(parent)).formerGuardian).toBe(false);
  });

  test('the audit log names both the student and the guardian who was added, linked or unlinked', async () => {
    const child = await addChild();
    const adult = { name: 'Sample parent', email: newAddress() };
    const { guardian } = await ok(school.root.post(`/api/users/${child.id}/guardians`, adult));
    await ok(linkGuardian(school.root, child, guardian, true));
    await unlinkAll(child);

    const { nodes } = await ok(school.root.get(`/api/audit?personId=${guardian.id}`));
    expect(nodes.map((entry) => [entry.method, entry.targetPerson?.id, entry.guardian?.id])).toEqual(
      ['DELETE', 'PUT', 'POST'].map((method) => [method, child.id, guardian.id]),
    );
  });

  test('a student has four guardians at most, and one payer', async () => {
    const child = await addChild();
    const parents: Member[] = [];
    while (parents.length < 4) parents.push(await addGuardian(school, [child]));
    await ok(linkGuardian(school.root, child, parents[0]!, true));
    await ok(linkGuardian(school.root, child, parents[2]!, true));

    const fifth = await linkGuardian(school.root, child, await school.add('GUEST'));
    expect(fifth).toMatchObject({ status: 409, body: { message: expect.stringContaining('4 guardians') } });
    expect((await guardiansOf(school.root, child)).map((link) => link.pays)).toEqual([
      false,
      false,
      true,
      false,
    ]);
  });

  test('a student is never a guardian, whichever comes first', async () => {
    const child = await addChild();
    expect((await linkGuardian(school.root, child, await school.add('STUDENT'))).status).toBe(409);

    const parent = await addGuardian(school, [child]);
    const answer = await school.root.put(`/api/users/registration/${parent.id}`, { roles: ['Student'] });
    expect(answer.status).toBe(409);
  });

  test('a coordinator links neither themselves nor other staff, and an admin is audited for it', async () => {
    const child = await addChild();
    const [coordinator, teacher] = [await school.add('COORDINATOR'), await school.add('TEACHER')];
    expect((await linkGuardian(coordinator, child, coordinator)).status).toBe(403);
    expect((await linkGuardian(coordinator, child, teacher)).status).toBe(403);
    const byAddress = { name: 'Sample', email: coordinator.email };
    expect((await coordinator.post(`/api/users/${child.id}/guardians`, byAddress)).status).toBe(403);
    await update(child, { guardianEmail: coordinator.email }, coordinator);
    await update(child, { guardianName: 'Corrected by an admin' });
    expect(await guardiansOf(school.root, child)).toEqual([]);

    await ok(linkGuardian(school.root, child, teacher));
    const { nodes } = await ok(school.root.get(`/api/audit?personId=${child.id}`));
    expect(nodes[0]).toMatchObject({ description: 'Link a guardian to a student', status: 200 });
  });

  test("whoever registered with a parent's address and never proved it is shut out", async () => {
    const stranger = new Member(school.url, newAddress());
    await ok(
      stranger.post('/api/users/registration', {
        name: 'Stranger',
        email: stranger.email,
        password: PASSWORD,
      }),
    );

    await addChild({ guardianEmail: stranger.email });
    expect((await stranger.get('/api/authentication/current-user')).status).toBe(401);
    await expect(stranger.signIn()).rejects.toThrow('401');
  });

  test('adding by address invites the guardian, and joins siblings', async () => {
    const [one, two] = [await addChild({ timeZone: 'Asia/Dubai' }), await addChild()];
    const coordinator = await school.add('COORDINATOR');
    const parent = { name: 'Sample parent', email: newAddress() };
    const first = await ok(coordinator.post(`/api/users/${one.id}/guardians`, parent));
    const second = await ok(coordinator.post(`/api/users/${two.id}/guardians`, { ...parent, invite: false }));

    expect(second.guardian.id).toBe(first.guardian.id);
    expect(await read(first.guardian)).toMatchObject({ timeZone: 'Asia/Dubai', role: 'Guardian' });
    const mails = await ok(coordinator.get(`/api/users/${first.guardian.id}/mails`));
    expect(mails.nodes.map((mail) => mail.subject)).toEqual([expect.stringContaining('invited')]);
  });
});

describe('guardianName and guardianEmail', () => {
  test('make one guardian for siblings, who is not invited', async () => {
    const email = newAddress();
    const one = await addChild({ guardianName: 'Sample parent', guardianEmail: email });
    const two = await addChild({ guardianEmail: email.toUpperCase() });

    const [{ guardian }] = await guardiansOf(school.root, one);
    const { user } = await school.root.graphql('query ($id: ID!) { user(id: $id) { name wards { id } } }', {
      id: guardian.id,
    });
    expect(user).toEqual({
      name: 'Sample parent',
      wards: expect.arrayContaining([{ id: one.id }, { id: two.id }]),
    });
    expect((await ok(school.root.get(`/api/users/${guardian.id}/mails`))).nodes).toEqual([]);
  });

  test('follow the first guardian as links and details change', async () => {
    const child = await addChild();
    const first = await addGuardian(school, [child], { name: 'First' });
    const second = await addGuardian(school, [child], { name: 'Second' });
    const email = newAddress();
    await update(first, { name: 'Renamed', email });
    expect(await read(child)).toMatchObject({ guardianName: 'Renamed', guardianEmail: email });

    await ok(school.root.delete(`/api/users/${first.id}`));
    expect(await read(child)).toMatchObject({ guardianName: 'Second', guardianEmail: second.email });
    await unlinkAll(child);
    expect(await read(child)).toMatchObject({ guardianName: null, guardianEmail: null });
  });

  test('a corrected address replaces the guardian, and leaves no record of the mistake', async () => {
    const child = await addChild({ guardianName: 'Sample parent', guardianEmail: newAddress() });
    const [mistaken] = await guardiansOf(school.root, child);
    const email = newAddress();
    await update(child, { guardianEmail: email });

    expect(await guardiansOf(school.root, child)).toMatchObject([{ contact: { email } }]);
    expect((await school.root.get(`/api/users/${mistaken.guardian.id}`)).status).toBe(404);
  });

  test('do not keep the address from a person who is added later', async () => {
    const [forStaff, forStudent] = [newAddress(), newAddress()];
    const one = await addChild({ guardianEmail: forStaff });
    const two = await addChild({ guardianEmail: forStudent });
    const teacher = await school.add('TEACHER', { email: forStaff });
    const sibling = await school.add('STUDENT', { email: forStudent });

    expect(await guardiansOf(school.root, one)).toEqual([]);
    expect(await guardiansOf(school.root, two)).toEqual([]);
    const { nodes } = await ok(school.root.get('/api/families/mail-contacts'));
    expect(nodes.find(({ email }) => email === forStaff)).toMatchObject({ holder: { id: teacher.id } });
    expect(nodes).toContainEqual(
      expect.objectContaining({
        email: forStudent,
        holder: expect.objectContaining({ id: sibling.id }),
        holderIsStudent: true,
      }),
    );
  });

  test('come from a roster too, and a second import changes nothing', async () => {
    const email = newAddress();
    const file = `Name,External id,Guardian name,Guardian email\nOda Wren,W1,Mrs Wren,${email}\nPim Wren,W2,Ms Wren,${email}\n`;
    const outcomes = async () =>
      (await ok(school.root.post('/api/users/import', Buffer.from(file)))).rows.map((row) => row.outcome);
    expect([await outcomes(), await outcomes()]).toEqual([
      ['created', 'created'],
      ['unchanged', 'unchanged'],
    ]);

    const { users } = await school.root.graphql(
      'query ($email: String) { users(search: $email) { nodes { wards { name } } } }',
      { email },
    );
    expect(users.nodes).toEqual([{ wards: [{ name: 'Oda Wren' }, { name: 'Pim Wren' }] }]);
  });

  test('in an old roster neither bring back an unlinked guardian nor replace one with a new address', async () => {
    const [unlinked, outdated, current] = [newAddress(), newAddress(), newAddress()];
    const one = await addChild({ name: 'Ria Finch', guardianEmail: unlinked });
    const two = await addChild({ name: 'Sol Finch', guardianEmail: outdated });
    await unlinkAll(one);
    await update((await guardiansOf(school.root, two))[0].guardian, { email: current });

    const file = `Name,Guardian email\nRia Finch,${unlinked}\nSol Finch,${outdated}\n`;
    const { rows } = await ok(school.root.post('/api/users/import', Buffer.from(file)));
    const kept = {
      outcome: 'unchanged',
      warning: true,
      message: expect.stringContaining('stay as they are'),
    };
    expect(rows).toMatchObject([kept, kept]);
    expect(await guardiansOf(school.root, one)).toEqual([]);
    expect(await guardiansOf(school.root, two)).toMatchObject([{ contact: { email: current } }]);
  });

  test("stay when a student who signs in with the family's address is deleted", async () => {
    const sibling = await school.add('STUDENT');
    const child = await addChild({ guardianName: 'Sample parent', guardianEmail: sibling.email });
    expect((await ok(school.root.delete(`/api/users/${sibling.id}`))).deleted).toBe(true);
    expect(await read(child)).toMatchObject({ guardianName: 'Sample parent', guardianEmail: sibling.email });
  });
});

describe('anonymising', () => {
  test("a guardian takes their details off their wards' records", async () => {
    const child = await addChild();
    const parent = await addGuardian(school, [child]);
    await ok(school.root.post(`/api/users/${parent.id}/anonymise`));

    expect(await read(child)).toMatchObject({ guardianName: null, guardianEmail: null });
    expect(await guardiansOf(school.root, child)).toEqual([]);
  });

  test('an adult who was only a contact for mail does so too', async () => {
    const teacher = await school.add('TEACHER');
    const child = await addChild({ guardianName: teacher.name, guardianEmail: teacher.email });
    await ok(school.root.post(`/api/users/${teacher.id}/anonymise`));
    expect(await read(child)).toMatchObject({ guardianName: null, guardianEmail: null });
  });

  test('a student takes with them a guardian who was only an address on their record', async () => {
    const child = await addChild({ guardianEmail: newAddress() });
    const inUse = await addGuardian(school, [child]);
    const [unused] = await guardiansOf(school.root, child);
    await ok(school.root.post(`/api/users/${child.id}/anonymise`));

    expect((await school.root.get(`/api/users/${unused.guardian.id}`)).status).toBe(404);
    expect(await rolesOf(inUse)).toEqual(['Guest']);
    expect(await read(child)).toMatchObject({ guardianName: null, guardianEmail: null });
  });
});

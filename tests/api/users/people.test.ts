import { describe, expect, onTestFinished, test } from 'vitest';
import { queueMail } from '../../../api/features/accounts/mail';
import { transact } from '../../../api/platform/actions/transaction';
import { openDirect, send } from '../../support/chat';
import { ok, type Client, type Answer } from '../../support/client';
import { PNG, addRecord, canSignIn, isSignedIn, newAddress, registerGuest } from '../../support/people';
import type { HasId } from '../../support/replies';
import { pixelsOf } from '../../support/pictures';
import { startSchool, useSchool } from '../../support/school';
import { addBatch } from '../../support/timetable';
import { watchLive } from '../../support/watch';

const CHAT_EVENTS = 'subscription { chatEvents { __typename } }';

const school = useSchool();

const edit = (by: Client, { id }: { id: string }, change: object) =>
  by.put(`/api/users/registration/${id}`, change);
const act = (by: Client, { id }: { id: string }, action: string) => by.post(`/api/users/${id}/${action}`);
const read = ({ id }: { id: string }) => ok(school.root.get(`/api/users/${id}`));
const namesAt = async (path: `/api/users?${string}` | `/api/users/search/${string}`) =>
  (await ok(school.root.get(path))).nodes.map((user) => user.name);

describe('adding and listing', () => {
  test('roles are taken in any spelling and stored highest first, without Guest', async () => {
    const user = await addRecord(school, 'GUEST', {
      roles: ['teacher', { value: 'Guest' }, 'COORDINATOR', 'Teacher'],
    });

    expect([user.role, user.roles.map((role) => role.value)]).toEqual([
      'Coordinator',
      ['Coordinator', 'Teacher'],
    ]);
  });

  test('an address or an external id that is taken is refused on its field', async () => {
    const { email } = await addRecord(school, 'STUDENT', { externalId: '01103' });

    await expect(addRecord(school, 'STUDENT', { email: ` ${email.toUpperCase()} ` })).rejects.toThrow(
      /409.*"email"/,
    );
    await expect(addRecord(school, 'STUDENT', { externalId: '01103' })).rejects.toThrow(/409.*"externalId"/);
  });

  test('only a student may be without an address, then or later', async () => {
    const child = await addRecord(school, 'STUDENT', { email: '' });

    await expect(addRecord(school, 'TEACHER', { email: null })).rejects.toThrow(/400.*Only a student/);
    expect((await edit(school.root, child, { roles: ['Teacher'] })).body.fields).toHaveProperty('email');
    expect(await read(child)).toMatchObject({ email: null, role: 'Student', studentStatus: 'ACTIVE' });
  });

  test.each([
    ['name', ' '],
    ['timeZone', 'Mars/Olympus'],
    ['country', 'XX'],
    ['guardianEmail', 'nobody'],
    ['roles', []],
  ])('a bad %s is refused on its field', async (field, value) => {
    const { status, body } = await edit(school.root, await addRecord(school, 'STUDENT'), { [field]: value });

    expect([status, Object.keys(body.fields)]).toEqual([400, [field]]);
  });

  test('the list is searched without regard to case or accents, filtered and paged', async () => {
    await addRecord(school, 'STUDENT', { name: 'Listed Zoé', studentStatus: 'Paused' });
    await addRecord(school, 'TEACHER', { name: 'Listed 100%', email: 'findme@example.com' });
    await act(school.root, await addRecord(school, 'STUDENT', { name: 'Listed gone' }), 'deactivate');

    expect(await namesAt('/api/users/search/listed%20ZOE')).toEqual(['Listed Zoé']);
    expect(await namesAt('/api/users/search/FindMe@')).toEqual(['Listed 100%']);
    expect(await namesAt('/api/users?search=%25')).toEqual(['Listed 100%']);
    expect(await namesAt('/api/users?search=listed&role=student&status=ACTIVE')).toEqual(['Listed Zoé']);
    expect(await namesAt('/api/users?search=listed&status=DEACTIVATED')).toEqual(['Listed gone']);
    expect(await namesAt('/api/users?studentStatus=PAUSED')).toEqual(['Listed Zoé']);

    const { totalCount, pageInfo } = await ok(school.root.get('/api/users?search=listed&first=2'));
    expect(totalCount).toBe(3);
    expect(await namesAt(`/api/users?search=listed&after=${pageInfo.endCursor}`)).toEqual(['Listed Zoé']);
  });

  test('the appointed lists hold active teachers of both kinds, and coordinators', async () => {
    const [senior, gone, coordinator] = [
      await addRecord(school, 'SUPER_TEACHER'),
      await addRecord(school, 'TEACHER'),
      await addRecord(school, 'COORDINATOR'),
    ];
    await act(school.root, gone, 'deactivate');
    const { teachers, coordinators } = await school.root.graphql('{ teachers { id } coordinators { id } }');
    const among = (list: HasId[]) =>
      [senior, gone, coordinator].map(({ id }) => list.some((one) => one.id === id));

    expect([among(teachers), among(coordinators)]).toEqual([
      [true, false, false],
      [false, false, true],
    ]);
  });
});

describe('who may change whom', () => {
  test('a person may send their whole record back with a new name, but gives themselves nothing', async () => {
    const student = await school.add('STUDENT', { guardianEmail: newAddress() });
    const record = await read(student);

    expect((await ok(edit(student, student, { ...record, name: 'Renamed' }))).name).toBe('Renamed');
    for (const change of [{ roles: ['Teacher'] }, { guardianEmail: null }, { studentStatus: 'LEFT' }]) {
      expect((await edit(student, student, change)).status).toBe(403);
    }
    expect((await ok(edit(student, student, { role: 'Admin', active: false }))).role).toBe('Student');
  });

  test('an admin neither makes, edits, resets nor removes an admin, nor adds to their own roles', async () => {
    const admin = await school.add('ADMIN');
    const [other, teacher] = [await addRecord(school, 'ADMIN'), await addRecord(school, 'TEACHER')];

    const answers: Answer[] = [
      await admin.put('/api/users/add', { name: 'New', email: newAddress(), roles: ['Admin'] }),
      await edit(admin, teacher, { roles: ['Admin'] }),
      await edit(admin, admin, { roles: ['Admin', 'Teacher'] }),
      await edit(admin, other, { name: 'Edited' }),
      await edit(admin, other, { roles: ['Teacher'] }),
      await admin.delete(`/api/users/${other.id}`),
    ];
    for (const action of ['deactivate', 'invite', 'invitation-link', 'password-reset']) {
      answers.push(await act(admin, other, action));
    }

    expect(new Set(answers.map((answer) => answer.status))).toEqual(new Set([403]));
  });

  test('a coordinator admits and edits students, but not their address, and nobody who is more than a student', async () => {
    const coordinator = await school.add('COORDINATOR');
    const guest = await registerGuest(school);
    const admit = (role: string) => coordinator.post(`/api/users/${guest.id}/admit`, { roles: [role] });

    expect([(await admit('Teacher')).status, (await admit('Student')).status]).toEqual([403, 200]);
    await ok(edit(coordinator, guest, { phone: '+971 4 000 0000' }));
    expect((await edit(coordinator, guest, { email: newAddress() })).status).toBe(403);
    expect((await edit(coordinator, guest, { roles: ['Student', 'Teacher'] })).status).toBe(403);
    expect(
      (await edit(coordinator, await addRecord(school, ['STUDENT', 'TEACHER']), { name: 'X' })).status,
    ).toBe(403);
  });

  test('a change of roles counts at once, closes sockets, and ends the tokens of one who is no longer staff', async () => {
    const teacher = await school.add('TEACHER');
    const { apiTokenCreate } = await teacher.graphql('mutation { apiTokenCreate(name: "Tool") { secret } }');
    const stream = await watchLive(teacher, CHAT_EVENTS);

    await ok(edit(school.root, teacher, { roles: ['Student'] }));

    expect((await stream.ended).code).toBe(4403);
    expect((await ok(teacher.get('/api/authentication/current-user'))).role).toBe('Student');
    expect(await isSignedIn(school.visitor({ authorization: `Bearer ${apiTokenCreate.secret}` }))).toBe(
      false,
    );
  });

  test('the last Root admin cannot be removed in any way', async () => {
    const { root } = school;
    const answers = [
      await edit(root, root, { roles: ['Admin'] }),
      await act(root, root, 'deactivate'),
      await act(root, root, 'anonymise'),
      await root.delete(`/api/users/${root.id}`),
    ];

    expect(answers.map((answer) => answer.status)).toEqual([409, 409, 409, 409]);
  });

  test('of two Root admins who step down at once, one stays', async () => {
    const small = await startSchool();
    onTestFinished(() => small.close());
    const roots = [small.root, await small.add('ROOT_ADMIN')];

    const answers = await Promise.all(roots.map((root) => edit(root, root, { roles: ['Teacher'] })));

    expect(answers.map((answer) => answer.status).sort()).toEqual([200, 409]);
  });
});

describe('leaving', () => {
  test('deactivating signs out at once, and reactivating restores only the password', async () => {
    const teacher = await school.add('TEACHER');
    const stream = await watchLive(teacher, CHAT_EVENTS);

    await ok(act(school.root, teacher, 'deactivate'));
    expect([(await stream.ended).code, await canSignIn(school, teacher.email)]).toEqual([4403, false]);

    await ok(act(school.root, teacher, 'reactivate'));
    expect([await isSignedIn(teacher), await canSignIn(school, teacher.email)]).toEqual([false, true]);
  });

  test('deleting removes someone whom nothing refers to, and otherwise deactivates them and says so', async () => {
    const [unused, enrolled] = [await school.add('STUDENT'), await addRecord(school, 'STUDENT')];
    await addBatch(school.root, { students: [enrolled] });

    expect((await ok(school.root.delete(`/api/users/${unused.id}`))).deleted).toBe(true);
    expect((await school.root.get(`/api/users/${unused.id}`)).status).toBe(404);
    expect(await ok(school.root.delete(`/api/users/${enrolled.id}`))).toMatchObject({
      deleted: false,
      message: expect.stringContaining('deactivated instead'),
    });
    expect((await read(enrolled)).active).toBe(false);
  });

  test('anonymising leaves nothing of a person in any table, and keeps their place in the figures', async () => {
    const name = 'Erasable (Zoé) Sample+';
    const traces = {
      name,
      email: 'erasable@example.com',
      phone: '+000 555 0101',
      guardianName: 'Erasable parent',
    };
    const student = await school.add('STUDENT', traces);
    const batch = await addBatch(school.root, { students: [student] });
    await ok(student.put(`/api/users/${student.id}/avatar`, PNG));
    await send(student, await openDirect(school.root, student), 'Erasable words');
    await transact(school.api.services, async (tx) => {
      await queueMail(tx, [school.root.id, student.id], () => ({
        subject: `About ${name}`,
        body: `${name} moved.`,
      }));
      const payload = { by: { id: student.id, name, avatar: null, lastActivity: null } };
      tx.emit({ stream: 'summary', type: 'SummaryStatusChanged', payload, audience: [] } as never);
    });

    await ok(act(school.root, student, 'anonymise'));

    for (const table of await school.db.introspection.getTables()) {
      const rows = JSON.stringify(
        await school.db
          .selectFrom(table.name as 'users')
          .selectAll()
          .execute(),
      );
      expect(rows, table.name).not.toMatch(/erasable|555 0101/i);
    }
    const { nodes: entries } = await ok(school.root.get(`/api/audit?personId=${student.id}`));
    const withAddress = entries.filter((entry) => entry.ip);
    expect(entries.length).toBeGreaterThan(withAddress.length);
    expect(new Set(withAddress.map((entry) => entry.userId))).toEqual(new Set([school.root.id]));
    expect(await read(student)).toMatchObject({ name: 'Former member', avatar: null, manageable: false });
    expect((await act(school.root, student, 'reactivate')).status).toBe(409);
    const kept = await school.root.graphql('query ($id: ID!) { batch(id: $id) { students { id } } }', batch);
    expect(kept.batch.students).toEqual([{ id: student.id }]);
  });
});

describe('pictures', () => {
  test('a picture is served as what its bytes are, and a new one takes its place', async () => {
    const student = await school.add('STUDENT');
    const upload = () =>
      ok(
        student.send('PUT', `/api/users/${student.id}/avatar`, {
          body: PNG,
          headers: { 'content-type': 'text/html' },
        }),
      );
    const [first, second] = [await upload(), await upload()];

    const { headers, body } = await school.root.download(second.avatar);
    expect([headers.get('content-type'), await pixelsOf(body)]).toEqual(['image/png', await pixelsOf(PNG)]);
    expect((await student.get(first.avatar)).status).toBe(404);
  });

  test('what is no picture, or is over 2 MB, is refused and the old one stays', async () => {
    const path = `/api/users/${school.root.id}/avatar` as const;
    const { avatar } = await ok(school.root.put(path, PNG));

    for (const bytes of ['<svg xmlns="http://www.w3.org/2000/svg"/>', '']) {
      expect((await school.root.put(path, Buffer.from(bytes))).status).toBe(400);
    }
    expect((await school.root.put(path, Buffer.concat([PNG, Buffer.alloc(2 * 1024 * 1024)]))).status).toBe(
      413,
    );
    expect((await school.root.get(avatar)).status).toBe(200);
  });
});

describe('the audit log', () => {
  const entries = async (query: string) => (await ok(school.root.get(`/api/audit?${query}`))).nodes;

  test("a person's entries hold what they did and what was done to them, newest first", async () => {
    const teacher = await school.add('TEACHER');
    await teacher.get('/api/audit');
    await school.root.graphql('mutation ($id: ID!) { userDeactivate(id: $id) { id } }', { id: teacher.id });

    expect(await entries(`personId=${teacher.id}`)).toMatchObject([
      { description: 'Deactivate a person', by: { id: school.root.id }, targetPerson: { id: teacher.id } },
      { by: { id: teacher.id }, method: 'GET', route: '/api/audit', status: 403, ip: '127.0.0.1' },
      { description: 'Sign in', status: 200 },
      { description: 'Add a person' },
    ]);
    expect(await entries(`personId=${teacher.id}&refused=true`)).toHaveLength(1);
    expect(await entries(`personId=${teacher.id}&search=SIGN%20IN`)).toHaveLength(1);
    expect(await entries(`personId=${teacher.id}&to=2020-01-01T00:00:00Z`)).toEqual([]);
    expect(await entries(`personId=${teacher.id}&from=2020-01-01T00:00:00Z`)).toHaveLength(4);
  });

  test('pages follow one another without a gap or a repeat', async () => {
    const first = await ok(school.root.get('/api/audit?first=7'));
    const second = await entries(`first=7&after=${first.pageInfo.endCursor}`);

    expect([...first.nodes, ...second]).toEqual(await entries('first=14'));
  });
});

describe("the school's settings", () => {
  const update = (change: object) => school.root.put('/api/school', change);

  test('a change to what people may do reaches their open apps', async () => {
    const [coordinator, student] = [await school.add('COORDINATOR'), await school.add('STUDENT')];
    const summaries = await watchLive(coordinator, 'subscription { summaryEvents { __typename } }');
    const chat = await watchLive(student, CHAT_EVENTS);

    await ok(update({ coordinatorsMayApprove: true, studentDirectChat: false }));

    await Promise.all([summaries.until('Reset'), chat.until('Reset')]);
    expect((await coordinator.graphql('{ viewer { permissions } }')).viewer.permissions).toContain(
      'SUMMARY_APPROVE',
    );
  });

  test('the settings cannot lock a period, and the time zone stays while one is locked', async () => {
    expect(await ok(update({ timeZone: 'Asia/Dubai', lockedThrough: '2020-01-31' }))).toMatchObject({
      timeZone: 'Asia/Dubai',
      lockedThrough: null,
    });
    await school.db.updateTable('school').set({ lockedThrough: '2020-01-31' }).execute();

    expect((await update({ timeZone: 'UTC' })).status).toBe(409);
    expect((await ok(update({ name: 'Renamed', timeZone: 'Asia/Dubai' }))).name).toBe('Renamed');
  });
});

import { describe, expect, test } from 'vitest';
import { CHAT_EVENTS, createGroup, send } from '../support/chat';
import { ok, type Client } from '../support/client';
import { useMailbox } from '../support/mail';
import { connect, RawSocket } from '../support/raw-socket';
import { useRelayedGateway } from '../support/relayed-gateway';
import { useSchool, type Member } from '../support/school';
import { tokenFor, type TokenClient } from '../support/tokens';

const FORBIDDEN = 4403;

const mailbox = await useMailbox();
const school = useSchool({ env: { SMTP_URL: mailbox.url } });
const otherNode = useRelayedGateway(school);

async function listen(client: Client) {
  const socket = await connect(client, school.url);
  await socket.subscribe(CHAT_EVENTS);
  return socket;
}

const onBothNodes = (client: Client) => Promise.all([listen(client), listen(otherNode.as(client))]);

/** Whether each socket heard the message, or else the code that it was closed with first. */
function fates(sockets: RawSocket[], text: string) {
  return Promise.all(
    sockets.map(async (socket) => {
      const heard = await socket.receive(
        (message) => message.payload?.data?.chatEvents.message?.text === text,
      );
      return heard ? 'heard' : socket.closed;
    }),
  );
}

async function resetPassword({ email }: Member) {
  await ok(school.visitor().post('/api/authentication/password-recovery', { email }));
  const { token } = await mailbox.next(email, 'reset-password');
  await ok(
    school
      .visitor()
      .post('/api/authentication/reset-password', { token, password: 'another sample password' }),
  );
}

type Access = 'login' | 'otherLogin' | 'token';

describe('on every node', () => {
  test.each<[string, Access[], (person: Member, token: TokenClient) => Promise<unknown>]>([
    ['signing out', ['login'], (person) => ok(person.get('/api/authentication/logout'))],
    ['revoking a token', ['token'], (person, token) => ok(person.delete(`/api/tokens/${token.id}`))],
    [
      'deactivation',
      ['login', 'otherLogin', 'token'],
      ({ id }) => school.root.graphql('mutation ($id: ID!) { userDeactivate(id: $id) { id } }', { id }),
    ],
    ['a password reset', ['login', 'otherLogin', 'token'], resetPassword],
    [
      'a change of roles',
      ['login', 'otherLogin', 'token'],
      ({ id }) => ok(school.root.put(`/api/users/registration/${id}`, { roles: ['ACCOUNTANT'] })),
    ],
  ])('%s closes %j before the next event, and no other socket', async (_what, closes, act) => {
    const person = await school.add('TEACHER');
    const group = await createGroup(school.root, [person]);
    const token = await tokenFor(person);
    const sockets = {
      login: await onBothNodes(person),
      otherLogin: await onBothNodes(await school.signIn(person.email)),
      token: await onBothNodes(token),
      bystander: await onBothNodes(school.root),
    };

    await act(person, token);
    await send(school.root, group, 'afterwards');

    for (const [access, pair] of Object.entries(sockets)) {
      const fate = closes.includes(access as Access) ? FORBIDDEN : 'heard';
      expect(await fates(pair, 'afterwards'), access).toEqual([fate, fate]);
    }
  });

  test.each(['logins', 'apiTokens'] as const)('a socket closes when its row of %s expires', async (table) => {
    const person = await school.add('TEACHER');
    const client = table === 'logins' ? person : await tokenFor(person);
    const expiresAt = new Date(school.now().getTime() + 3000).toISOString();
    await school.db.updateTable(table).set({ expiresAt }).where('userId', '=', person.id).execute();

    const sockets = await Promise.all(
      [client, otherNode.as(client)].map((each) => connect(each, school.url)),
    );
    expect(await Promise.all(sockets.map((socket) => socket.closed))).toEqual([FORBIDDEN, FORBIDDEN]);
    expect(school.now().getTime()).toBeGreaterThanOrEqual(Date.parse(expiresAt));
  });
});

describe('races', () => {
  test('a revocation that passes while a socket is being checked still closes it', async () => {
    const token = await tokenFor(school.root);
    const witness = await listen(otherNode.as(token));
    otherNode.intercept('/internal/bundle', ({ pass }) =>
      pass(() => school.root.delete(`/api/tokens/${token.id}`).then(() => witness.closed)),
    );

    const late = await connect(otherNode.as(token));
    expect([late.messages, await late.closed]).toEqual([[], FORBIDDEN]);
  });

  test('a change of roles that reaches a node late spares a socket opened after it', async () => {
    const person = await school.add('TEACHER');
    const group = await createGroup(school.root, [person]);
    otherNode.cutTail();
    await ok(school.root.put(`/api/users/registration/${person.id}`, { roles: ['ACCOUNTANT'] }));
    const socket = await listen(otherNode.as(person));

    otherNode.mend();
    await send(school.root, group, 'afterwards');
    expect(await fates([socket], 'afterwards')).toEqual(['heard']);
  });

  test('a revocation made while the event stream is down is honoured once it is back', async () => {
    const person = await school.add('TEACHER');
    const group = await createGroup(school.root, [person]);
    const socket = await listen(otherNode.as(person));

    otherNode.cutTail();
    await person.get('/api/authentication/logout');
    await send(school.root, group, 'afterwards');
    otherNode.mend();
    expect(await fates([socket], 'afterwards')).toEqual([FORBIDDEN]);
  });
});

describe('opening a socket', () => {
  test.each<[string, () => Record<string, string>, object?]>([
    ['nothing', () => ({})],
    ['cookies and no Origin', () => ({ cookie: school.root.cookieHeader })],
    [
      "cookies from another site's page",
      () => ({ cookie: school.root.cookieHeader, origin: 'https://other.example' }),
    ],
    ['an unknown token', () => ({}), { authorization: 'Bearer cw_unknown' }],
    ['a token that is not text', () => ({}), { authorization: { bearer: 1 } }],
    ['a token with a line break', () => ({}), { authorization: 'Bearer a\r\nx-classwire-follow-up: 1' }],
  ])('with %s is refused', async (_what, headers, params) => {
    const socket = await new RawSocket(school.url, headers()).init(params);
    expect([socket.messages, await socket.closed]).toEqual([[], FORBIDDEN]);
  });

  test('it outlives the access cookie that opened it, and can still subscribe', async () => {
    const person = await school.add('TEACHER');
    const socket = await connect(person);
    school.setClock(school.now().getTime() + 60 * 60 * 1000);
    expect((await person.get('/api/authentication/access')).status).toBe(401);
    expect((await socket.subscribe(CHAT_EVENTS)).payload.data.chatEvents.__typename).toBe('Synced');
  });
});

describe("on a clock that is years behind the system's", () => {
  const earlier = useSchool({ now: '2020-01-06T09:00:00Z' });

  test('a login that has not ended by that clock keeps its socket', async () => {
    const socket = await connect(earlier.root);
    expect((await socket.subscribe(CHAT_EVENTS)).payload.data.chatEvents.__typename).toBe('Synced');
  });
});

import { expect, test } from 'vitest';
import { PASSWORD, useSchool } from '../../support/school';

const school = useSchool({
  env: { TRUST_PROXY: 'loopback', FAILED_SIGN_INS_PER_ACCOUNT: '2', FAILED_SIGN_INS_PER_ADDRESS: '3' },
});

async function statusFrom(address: string, action: string, body: object) {
  const visitor = school.visitor({ 'x-forwarded-for': address });
  return (await visitor.post(`/api/authentication/${action}`, body)).status;
}

const guess = (address: string, email: string) =>
  statusFrom(address, 'login', { email, password: 'a guess' });
const signIn = (address: string) =>
  statusFrom(address, 'login', { email: school.root.email, password: PASSWORD });

test.each([
  ['an IPv6 /64', ['2001:db8:0:1::1', '2001:DB8:0:1:a:b:c:d', '2001:0db8::1:0:0:0:2'], '2001:db8:0:2::1'],
  [
    'an IPv4 address in any spelling',
    ['192.0.2.1', '::ffff:192.0.2.1', '::ffff:c000:201'],
    '::ffff:192.0.2.2',
  ],
])(
  "%s shares one account's limit, and its neighbour has its own",
  async (_kind, [first, second, third], neighbour) => {
    await guess(first!, school.root.email);
    await guess(second!, school.root.email);

    expect([await signIn(third!), await signIn(neighbour)]).toEqual([429, 200]);
  },
);

test("a /64 shares the address's limits on sign-ins and on mail", async () => {
  const statuses = [];
  for (const host of [1, 2, 3, 4]) {
    const [address, email] = [`2001:db8:0:3::${host}`, `sample${host}@example.com`];
    statuses.push([await guess(address, email), await statusFrom(address, 'password-recovery', { email })]);
  }

  expect(statuses.slice(2)).toEqual([
    [401, 200],
    [429, 429],
  ]);
});

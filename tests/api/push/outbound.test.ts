import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { findUrlProblem, isPublicAddress } from '../../../api/platform/outbound/addresses';
import { openOutboundClient } from '../../../api/platform/outbound/client';
import { usePushReceiver } from '../../support/push';

const receiver = usePushReceiver();

async function post(url: string, outboundAllowPrivate: boolean, timeLimitMs?: number) {
  const client = openOutboundClient({ outboundAllowPrivate });
  const result = await client.post(url, { headers: {}, body: 'Sample', timeLimitMs });
  await client.close();
  return result;
}

async function serveOnLoopback(listener: RequestListener) {
  const server = createServer(listener);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

// The next three only examine text. Nothing is called.
test.each([
  ...['0.0.0.0', '127.0.0.1', '127.255.0.9', '10.1.2.3', '172.16.0.1', '172.31.255.255', '192.168.1.1'],
  ...['169.254.1.1', '100.64.0.1', '198.19.0.1', '192.0.0.8', '224.0.0.1', '240.0.0.1', '255.255.255.255'],
  ...['::', '::1', 'fe80::1', 'fe80::1%eth0', 'fd00::1', 'fec0::1', 'ff02::1', '2001:db8::1', '2001::1'],
  ...['::ffff:127.0.0.1', '::ffff:a00:1', '::7f00:1', '64:ff9b::a00:1', '64:ff9b:1::1', '2002:7f00:1::'],
  ...['', 'localhost', '0x7f.1'],
])('%j is not a public address', (address) => {
  expect(isPublicAddress(address)).toBe(false);
});

test.each(['11.0.0.1', '172.32.0.1', '100.128.0.1', '2a00::1', '::ffff:11.0.0.1', '64:ff9b::b00:1'])(
  '%s is a public address',
  (address) => {
    expect(isPublicAddress(address)).toBe(true);
  },
);

test('a URL is judged by what it means, however it is spelled', () => {
  for (const host of ['2130706433', '0x7f.1', '127.1', '[::1]', '[::ffff:127.0.0.1]', '127.0.0.1.']) {
    expect(findUrlProblem(`https://${host}/`, {})).toMatch(/not on the public internet/);
  }
  expect(findUrlProblem('https://push.example.org/a', {})).toBeUndefined();
  expect(findUrlProblem('http://push.example.org/a', {})).toMatch(/https/);
  expect(findUrlProblem('https://a:b@push.example.org/', {})).toMatch(/password/);
  expect(findUrlProblem('ftp://push.example.org/', { outboundAllowPrivate: true })).toMatch(/https/);
  expect(findUrlProblem('push', {})).toMatch(/not a URL/);
});

test('no connection is made over plain http, to loopback, or to a name that leads there', async () => {
  const before = receiver.connections;
  for (const origin of ['http://127.0.0.1', 'http://localhost', 'https://127.0.0.1', 'https://localhost']) {
    expect(await post(`${origin}:${receiver.port}/`, false)).toMatchObject({ kind: 'refused' });
  }
  expect(receiver.connections).toBe(before);

  expect(await post(`http://localhost:${receiver.port}/`, true)).toMatchObject({ status: 404 });
  expect(receiver.connections).toBe(before + 1);
});

test('a redirect is not followed', async () => {
  const device = receiver.newDevice();
  const url = await serveOnLoopback((_request, response) =>
    response.writeHead(307, { location: device.endpoint }).end(),
  );
  expect(await post(url, true)).toMatchObject({ kind: 'answered', status: 307 });
  expect(device.requests).toEqual([]);
});

test('a reply that never ends is cut short, by its size or by the time', async () => {
  const long = await serveOnLoopback((_request, response) => response.write('a'.repeat(1_000_000)));
  expect(await post(long, true)).toEqual({ kind: 'answered', status: 200, body: 'a'.repeat(16 * 1024) });

  const slow = await serveOnLoopback((_request, response) => response.write('a'));
  expect(await post(slow, true, 100)).toEqual({
    kind: 'unreachable',
    reason: 'There was no answer in time.',
  });
});

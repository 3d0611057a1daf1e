import { createTransport } from 'nodemailer';
import { beforeEach, expect, test } from 'vitest';
import { classifyFailure } from '../../../api/platform/mail/smtp-failures';
import { smtpOptions } from '../../../api/platform/mail/smtp-options';
import { useProvider, type Step } from './provider';

const provider = await useProvider();
beforeEach(() => provider.reset());

/** Sends with the options that `smtpUrl` gets, but always to the provider on loopback. */
async function send(smtpUrl: string, publicUrl = 'https://school.example.org') {
  const url = new URL(smtpUrl);
  url.host = `127.0.0.1:${provider.port}`;
  const transport = createTransport({ ...smtpOptions(smtpUrl, publicUrl), url: url.href });
  return transport
    .sendMail({ from: 'office@example.org', to: 'person@example.com', text: 'Sample' })
    .then(() => undefined, classifyFailure)
    .finally(() => transport.close());
}

test.for<[string, Step, string]>([
  ['blocked', 'DATA', '550 5.4.5 Daily user sending limit exceeded.'],
  ['blocked', 'RCPT TO', '550 5.4.5 Try tomorrow'],
  ['blocked', 'RCPT TO', '554 5.7.1 <person@example.com>: Relay access denied'],
  ['blocked', 'RCPT TO', '550 relay not permitted'],
  ['blocked', 'RCPT TO', '553 5.7.1 <office@example.org>: Sender address rejected: not owned by user'],
  ['blocked', 'RCPT TO', '550 5.1.8 Access denied, bad outbound account'],
  ['blocked', 'DATA', '554 5.2.252 SendAsDenied; not allowed to send as office@example.org'],
  ['blocked', 'DATA', '554 5.2.0 STOREDRV.Submission.Exception:SubmissionQuotaExceededException'],
  ['blocked', 'DATA', '554 Message rejected: Email address is not verified.'],
  ['blocked', 'DATA', '454 Throttling failure: Maximum rate exceeded'],
  ['blocked', 'DATA', '432 4.3.2 Concurrent connections limit exceeded'],
  ['blocked', 'MAIL FROM', '530 5.7.0 Authentication required'],
  ['refused', 'RCPT TO', '550 5.1.1 <sender.daily@example.com>: User unknown in relay recipient table'],
  ['refused', 'RCPT TO', '552 5.2.2 Mailbox full'],
  ['refused', 'RCPT TO', '550 5.4.1 Recipient address rejected: Access denied'],
  ['refused', 'RCPT TO', '550 No such user here'],
  ['refused', 'DATA', '552 5.3.4 Message too big'],
  ['deferred', 'RCPT TO', '450 4.7.1 <person@example.com>: Recipient address rejected: Greylisted'],
  ['deferred', 'RCPT TO', '452 4.2.2 Mailbox full'],
])('a mail is %s when %s gets "%s"', async ([kind, step, reply]) => {
  provider.refuse = (asked) => asked === step && reply;
  expect(await send(provider.url)).toEqual({ kind, reason: expect.stringContaining(reply) });
});

test('a password is not sent in clear to another machine, and the failure names the way out', async () => {
  expect(await send('smtp://office:sample@mail.example.org')).toEqual({
    kind: 'blocked',
    reason: expect.stringContaining('?requireTLS=false'),
  });
  expect([provider.passwords, provider.delivered]).toEqual([[], []]);
});

test.for([
  'smtp://office:sample@mail.example.org?requireTLS=false',
  'smtp://office:sample@localhost',
  'smtp://office:sample@[::1]',
  'smtp://mail.example.org',
])('%s needs no TLS', async (smtpUrl) => {
  expect(await send(smtpUrl)).toBeUndefined();
  expect(provider.delivered).toHaveLength(1);
});

test.for([
  ['https://school.example.org:8443', '', 'school.example.org'],
  ['http://192.0.2.7:4000', '', '[192.0.2.7]'],
  ['https://school.example.org', '?name=out.example.org', 'out.example.org'],
] as const)('with PUBLIC_URL %s and the query "%s", it greets as %s', async ([publicUrl, query, name]) => {
  await send(provider.url + query, publicUrl);
  expect([...provider.greetings]).toEqual([name]);
});

import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { text as readText } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { afterAll, vi } from 'vitest';

interface ReceivedMail {
  to: string[];
  /** As they were sent, with folded lines joined. */
  headers: string;
  text: string;
  /** The path and query of its secret link. */
  path: string;
  token: string;
}

/** A real SMTP server on this machine, which keeps what it is sent. */
class Mailbox {
  readonly received: ReceivedMail[] = [];
  /** The SMTP code with which to refuse an address. */
  readonly refusals = new Map<string, number>();
  url = '';
  private readonly taken = new Set<ReceivedMail>();

  private readonly server = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onRcptTo: ({ address }, _session, done) => {
      const responseCode = this.refusals.get(address);
      done(responseCode ? Object.assign(new Error('Not for this mailbox'), { responseCode }) : null);
    },
    onData: (stream, { envelope }, done) => {
      void readText(stream).then((raw) => {
        this.received.push({ to: envelope.rcptTo.map(({ address }) => address), ...parseMail(raw) });
        done();
      });
    },
  });

  async start() {
    // A sender that hangs up is no failure of the test.
    this.server.on('error', () => undefined);
    const listener = this.server.listen(0, '127.0.0.1');
    await once(listener, 'listening');
    this.url = `smtp://127.0.0.1:${(listener.address() as AddressInfo).port}`;
    return this;
  }

  close() {
    return new Promise<void>((resolve) => this.server.close(resolve));
  }

  to(address: string) {
    return this.received.filter((mail) => mail.to.includes(address));
  }

  /** Waits for the next mail to this address that has not been taken yet. */
  async next(address: string, containing = '') {
    const mail = await vi.waitUntil(
      () => this.to(address).find((each) => !this.taken.has(each) && each.text.includes(containing)),
      { timeout: 15_000, interval: 20 },
    );
    this.taken.add(mail);
    return mail;
  }
}

/** At the top of a file: `const mailbox = await useMailbox()`, then `useSchool({ env: { SMTP_URL: mailbox.url } })`. */
export async function useMailbox() {
  const mailbox = await new Mailbox().start();
  afterAll(() => mailbox.close());
  return mailbox;
}

function parseMail(raw: string) {
  const end = raw.indexOf('\r\n\r\n');
  const headers = raw.slice(0, end).replaceAll(/\r\n\s+/g, ' ');
  const text = decodeBody(headers, raw.slice(end + 4)).replaceAll('\r\n', '\n');
  const [path = '', token = ''] = /\/authentication\/[\w-]+\?token=(\S+)/.exec(text) ?? [];
  return { headers, text, path, token };
}

function decodeBody(headers: string, body: string) {
  if (/^Content-Transfer-Encoding: base64/im.test(headers)) return Buffer.from(body, 'base64').toString();
  if (!/^Content-Transfer-Encoding: quoted-printable/im.test(headers)) return body;
  return decodeURIComponent(body.replaceAll('=\r\n', '').replaceAll('%', '%25').replaceAll('=', '%'));
}

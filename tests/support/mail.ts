import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import PostalMime, { type Attachment } from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import { afterAll, vi } from 'vitest';

interface ReceivedMail {
  to: string[];
  /** As they were sent, with folded lines joined. */
  headers: string;
  subject: string;
  text: string;
  html: string;
  attachments: Attachment[];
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
      void buffer(stream)
        .then(parseMail)
        .then((mail) => {
          this.received.push({ to: envelope.rcptTo.map(({ address }) => address), ...mail });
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

  /** Waits for the next mail to this address that has not been taken yet. `containing` is in its text, or names its file. */
  async next(address: string, containing = '') {
    const matches = ({ text, attachments }: ReceivedMail) =>
      text.includes(containing) || attachments.some(({ filename }) => filename === containing);
    const mail = await vi.waitUntil(
      () => this.to(address).find((each) => !this.taken.has(each) && matches(each)),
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

async function parseMail(raw: Buffer) {
  const { subject = '', text = '', html = '', attachments, ...parsed } = await PostalMime.parse(raw);
  const headers = parsed.headers.map(({ originalKey, value }) => `${originalKey}: ${value}`).join('\r\n');
  const [path = '', token = ''] = /\/authentication\/[\w-]+\?token=(\S+)/.exec(text) ?? [];
  return { headers, subject, text, html, attachments, path, token };
}

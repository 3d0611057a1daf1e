import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { SMTPServer } from 'smtp-server';
import { afterAll } from 'vitest';

export type Step = 'MAIL FROM' | 'RCPT TO' | 'DATA';

/** A real SMTP server that answers as a mail provider would, and records how it was spoken to. It has no TLS. */
class Provider {
  /** Returns the reply that refuses a step, such as `550 5.4.5 Over the limit`. */
  refuse?: (step: Step, recipient?: string) => string | false;
  readonly delivered: string[] = [];
  readonly greetings = new Set<string>();
  readonly passwords: string[] = [];
  /** How many mails were begun. */
  attempts = 0;
  mostAtOnce = 0;
  port = 0;
  private readonly sending = new Set<string>();

  private readonly server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    authOptional: true,
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth: ({ username, password }, _session, done) => {
      this.passwords.push(password ?? '');
      done(null, { user: username });
    },
    onMailFrom: (_sender, session, done) => {
      this.attempts++;
      this.greetings.add(session.hostNameAppearsAs);
      this.mostAtOnce = Math.max(this.mostAtOnce, this.sending.add(session.id).size);
      done(this.refusal('MAIL FROM'));
    },
    onRcptTo: ({ address }, _session, done) => done(this.refusal('RCPT TO', address)),
    onData: (stream, { id, envelope }, done) => {
      const { address } = envelope.rcptTo[0]!;
      stream.resume().once('end', () => {
        const refusal = this.refusal('DATA', address);
        if (!refusal) this.delivered.push(address);
        this.sending.delete(id);
        done(refusal);
      });
    },
    onClose: ({ id }) => void this.sending.delete(id),
  });

  get url() {
    return `smtp://127.0.0.1:${this.port}`;
  }

  async start() {
    // A sender that hangs up is no failure of the test.
    this.server.on('error', () => undefined);
    const listener = this.server.listen(0, '127.0.0.1');
    await once(listener, 'listening');
    this.port = (listener.address() as AddressInfo).port;
    afterAll(() => new Promise<void>((resolve) => this.server.close(resolve)));
    return this;
  }

  reset() {
    this.refuse = undefined;
    this.delivered.length = this.passwords.length = this.attempts = this.mostAtOnce = 0;
    this.greetings.clear();
  }

  private refusal(step: Step, recipient?: string) {
    const reply = this.refuse?.(step, recipient);
    if (!reply) return null;
    return Object.assign(new Error(reply.slice(4)), { responseCode: Number(reply.slice(0, 3)) });
  }
}

export function useProvider() {
  return new Provider().start();
}

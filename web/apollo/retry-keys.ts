// When a write's reply is lost, nobody knows whether it was stored. Sent again under the same Idempotency-Key,
// it is stored at most once. This module decides which writes are the same one again.
import { toRequestError } from './request-error';

const REPEAT_WITHIN_MS = 10 * 60_000;

export interface Write {
  /** The operation's name, or the method and path. */
  name: string;
  /** Compared with `===`: the variables as JSON, or a file. */
  input: unknown;
}

export type RetryHeaders = { 'Idempotency-Key'?: string };

/** `crypto.randomUUID` does not exist over plain http, which a school's own network may use. */
function newKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** One for each form. Until the form is saved, each try uses the keys of the last, even with corrected values. */
export class Submission {
  private readonly keys = new Map<string, string>();
  private sent: string[] = [];

  /** The writes that start while `submit` runs belong to this form. */
  async run(submit: () => unknown): Promise<void> {
    this.sent = [];
    running.add(this);
    try {
      await submit();
      this.keys.clear();
    } finally {
      running.delete(this);
    }
  }

  async send<T>({ name }: Write, request: (key: string) => Promise<T>): Promise<T> {
    const step = `${name} ${this.sent.filter((earlier) => earlier === name).length}`;
    this.sent.push(name);
    const key = this.keys.get(step) ?? newKey();
    this.keys.set(step, key);
    try {
      return await request(key);
    } catch (error) {
      // The person may just have been told that an earlier try was saved. Sending again is then their choice.
      if (toRequestError(error).code === 'CONFLICT') this.keys.delete(step);
      throw error;
    }
  }
}

const running = new Set<Submission>();
let unanswered: (Write & { key: string; at: number }) | undefined;

/** Outside a form, a retry is the very same write again, with no other between. */
async function sendAlone<T>(write: Write, request: (key: string) => Promise<T>): Promise<T> {
  const last = unanswered;
  const repeats =
    last?.name === write.name && last.input === write.input && Date.now() - last.at < REPEAT_WITHIN_MS;
  const key = repeats ? last.key : newKey();
  unanswered = undefined;
  try {
    return await request(key);
  } catch (error) {
    if (toRequestError(error).code !== 'CONFLICT') unanswered = { ...write, key, at: Date.now() };
    throw error;
  }
}

/** Makes a request with the headers that make it safe to retry. With no `write`, there are none. */
export function withRetryKey<T>(
  write: Write | undefined,
  request: (headers: RetryHeaders) => Promise<T>,
): Promise<T> {
  if (!write) return request({});
  const requestWith = (key: string): Promise<T> => request({ 'Idempotency-Key': key });
  const submission = [...running].at(-1);
  if (!submission) return sendAlone(write, requestWith);
  unanswered = undefined;
  return submission.send(write, requestWith);
}

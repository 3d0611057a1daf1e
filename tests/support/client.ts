/* eslint-disable @typescript-eslint/no-explicit-any -- answers are checked by assertions, not by types */

export type Json = any;

export interface Answer {
  status: number;
  headers: Headers;
  /** Parsed where it is JSON, and otherwise a Buffer. */
  body: Json;
}

interface Sending {
  /** Sent as JSON, but for a Buffer or a string. */
  body?: unknown;
  headers?: Record<string, string>;
}

/** What `graphql` throws: `await expect(…).rejects.toMatchObject({ code: 'FORBIDDEN' })`. */
export class OperationFailed extends Error {
  code: string;
  fields?: Record<string, string>;

  constructor(error: Json) {
    super(error.message);
    this.code = error.extensions?.code;
    this.fields = error.extensions?.fields;
  }
}

/** One browser or program: it keeps its own cookies, and never retries. */
export class Client {
  readonly cookies = new Map<string, string>();

  constructor(
    public url: string,
    readonly headers: Record<string, string> = {},
  ) {}

  get cookieHeader() {
    return [...this.cookies].map(([name, value]) => `${name}=${value}`).join('; ');
  }

  async send(method: string, path: string, { body, headers }: Sending = {}): Promise<Answer> {
    const isJson = body !== undefined && typeof body !== 'string' && !(body instanceof Uint8Array);
    const response = await fetch(this.url + path, {
      method: method.toUpperCase(),
      headers: {
        ...(isJson && { 'content-type': 'application/json' }),
        ...(this.cookies.size > 0 && { cookie: this.cookieHeader }),
        ...this.headers,
        ...headers,
      },
      body: isJson ? JSON.stringify(body) : (body as RequestInit['body']),
    });
    this.keepCookies(response.headers);
    const bytes = Buffer.from(await response.arrayBuffer());
    const answersJson = response.headers.get('content-type')?.includes('json');
    return {
      status: response.status,
      headers: response.headers,
      body: answersJson ? JSON.parse(bytes.toString()) : bytes,
    };
  }

  get(path: string) {
    return this.send('GET', path);
  }

  post(path: string, body?: unknown) {
    return this.send('POST', path, { body });
  }

  put(path: string, body?: unknown) {
    return this.send('PUT', path, { body });
  }

  delete(path: string) {
    return this.send('DELETE', path);
  }

  /** The operation's data. Its first error is thrown. */
  async graphql(query: string, variables?: object): Promise<Json> {
    const { body } = await this.post('/graphql', { query, variables });
    if (body.errors) throw new OperationFailed(body.errors[0]);
    return body.data;
  }

  private keepCookies(headers: Headers) {
    for (const line of headers.getSetCookie()) {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(line)!;
      if (value) this.cookies.set(name!, value);
      else this.cookies.delete(name!);
    }
  }
}

/** The body of an answer that must have succeeded. */
export async function ok(answer: Promise<Answer>): Promise<Json> {
  const { status, body } = await answer;
  if (status !== 200) throw new Error(`Expected 200, but got ${status}: ${JSON.stringify(body)}`);
  return body;
}

import type { BodyOf, GraphqlData, GraphqlError, Rest } from './replies';

export interface Answer<Body = unknown> {
  status: number;
  headers: Headers;
  /** Parsed where it is JSON, and otherwise a Buffer. The status says whether it is the body or a refusal. */
  body: Body & Rest<'RestError'>;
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

  constructor(error: GraphqlError) {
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

  async send<Method extends string, Url extends string>(
    method: Method,
    path: Url,
    { body, headers }: Sending = {},
  ): Promise<Answer<BodyOf<Method, Url>>> {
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

  get<Url extends string>(path: Url) {
    return this.send('GET', path);
  }

  /** A file's bytes, from an address that an answer gave. */
  download(url: string) {
    return this.get(url) as Promise<Answer<Buffer>>;
  }

  post<Url extends string>(path: Url, body?: unknown) {
    return this.send('POST', path, { body });
  }

  put<Url extends string>(path: Url, body?: unknown) {
    return this.send('PUT', path, { body });
  }

  delete<Url extends string>(path: Url) {
    return this.send('DELETE', path);
  }

  /** The operation's data. Its first error is thrown. One with aliases needs a type argument. */
  async graphql<Data = GraphqlData>(query: string, variables?: object): Promise<Data> {
    const { body } = await this.post('/graphql', { query, variables });
    if (body.errors) throw new OperationFailed(body.errors[0]!);
    return body.data as Data;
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
export async function ok<Body>(answer: Promise<Answer<Body>>): Promise<Body> {
  const { status, body } = await answer;
  if (status !== 200) throw new Error(`Expected 200, but got ${status}: ${JSON.stringify(body)}`);
  return body;
}

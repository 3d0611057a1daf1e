import type { paths } from './api.generated';

export type Method = 'get' | 'post' | 'put' | 'patch' | 'delete';

export type PathFor<M extends Method> = {
  [P in keyof paths]: paths[P] extends Record<M, object> ? P : never;
}[keyof paths];

type Json<T> = T extends { content: { 'application/json': infer Body } } ? Body : undefined;

/** The JSON that an operation answers when it succeeds. */
export type Answer<P extends keyof paths, M extends Method> = paths[P][M] extends { responses: infer R }
  ? Json<R[keyof R & (200 | 201 | 202 | 204)]>
  : never;

/** Null leaves an optional parameter out, a list is joined by commas, and a Boolean is spelled out. */
type Loosened<Query> = {
  [K in keyof Query]:
    | Query[K]
    | (undefined extends Query[K] ? null : never)
    | (Query[K] extends 'true' | 'false' | undefined ? boolean : never)
    | (string extends Query[K] ? readonly string[] : never);
};

type PathPart<Operation> = Operation extends { parameters: { path: infer Path } }
  ? { path: Path }
  : { path?: never };

type QueryPart<Operation> = Operation extends { parameters: { query: infer Query } }
  ? { query: Loosened<Query> }
  : Operation extends { parameters: { query?: infer Query } }
    ? { query?: Loosened<Query> }
    : unknown;

type BodyPart<Operation> = Operation extends { requestBody: infer Body }
  ? { body: Json<Body> }
  : Operation extends { requestBody?: infer Body }
    ? { body?: Json<Body> }
    : unknown;

type Input<Operation> = PathPart<Operation> & QueryPart<Operation> & BodyPart<Operation>;

/** The input may be left out where nothing in it is required. */
export type InputArgument<P extends keyof paths, M extends Method> =
  Record<never, never> extends Input<paths[P][M]>
    ? [input?: Input<paths[P][M]>]
    : [input: Input<paths[P][M]>];

export type QueryValue = string | number | boolean | readonly (string | number)[] | null | undefined;

export interface UntypedInput {
  path?: Record<string, string | number>;
  query?: Record<string, QueryValue>;
  body?: unknown;
}

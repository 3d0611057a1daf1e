import type { components, paths } from '../../gateway/rest/api.generated';
import type { Mutation, Query, Subscription } from '../../gateway/schema.generated';

// The types of what the product answers, from its OpenAPI document and its GraphQL schema.

export interface HasId {
  id: string;
}

/**
 * A reply as a test reads it: nothing is null, and a union has the fields of all its members.
 * A test that expects the wrong one fails when it runs, so narrowing first would only add noise.
 */
type Reply<Value> = unknown extends Value
  ? unknown
  : [NonNullable<Value>] extends [(infer Item)[]]
    ? Reply<Item>[]
    : [NonNullable<Value>] extends [object]
      ? Fields<NonNullable<Value>>
      : NonNullable<Value>;

type Fields<Union> = { [Key in KeyOfAny<Union>]: Reply<ValueInAny<Union, Key>> };
type KeyOfAny<Union> = Union extends unknown ? keyof WithValues<Union> : never;
/** OpenAPI spells a reference that may be null as `Shape & Record<string, never>`. */
type WithValues<Shape> = { [Key in keyof Shape as [Shape[Key]] extends [never] ? never : Key]: unknown };
type ValueInAny<Union, Key> = Union extends unknown ? Union[Key & keyof Union] : never;

/** A shape of the REST api, by its name in the OpenAPI document: `Rest<'Meeting'>`. */
export type Rest<Name extends keyof components['schemas']> = Reply<components['schemas'][Name]>;

/** Any operation's data. It knows the schema, but not which fields were selected, nor their aliases. */
export type GraphqlData = Reply<Query | Mutation>;

/** What any subscription sends. */
export type LiveEvent = Reply<Subscription[Exclude<keyof Subscription, '__typename'>]>;

export interface GraphqlError {
  message: string;
  path: (string | number)[];
  extensions: { code: string; requestId: string; fields?: Record<string, string>; [more: string]: unknown };
}

export interface GraphqlBody<Data = GraphqlData> {
  data: Data;
  errors: GraphqlError[];
}

/** What a request answers when it succeeds. It is `unknown` where the path names no route. */
export type BodyOf<Method extends string, Url extends string> =
  PathOf<Url> extends '/graphql' ? GraphqlBody : Success<RouteOf<PathOf<Url>>, Lowercase<Method>>;

type PathOf<Url> = Url extends `${infer Path}?${string}` ? Path : Url;

type RouteOf<Path> = Path extends keyof paths
  ? Path
  : { [Route in keyof paths]: Segments<Path> extends Segments<Route> ? Route : never }[keyof paths];

type Segments<Path> = Path extends `${infer First}/${infer Others}`
  ? [Segment<First>, ...Segments<Others>]
  : [Segment<Path>];

type Segment<Text> = Text extends `{${string}}` ? string : Text;

type Success<Route extends keyof paths, Method> = [Content<Route, Method>] extends [never]
  ? unknown
  : Content<Route, Method> extends { 'application/json': infer Body }
    ? Reply<Body>
    : Buffer;

type Content<Route extends keyof paths, Method> = Route extends unknown
  ? paths[Route][Method & keyof paths[Route]] extends { responses: { 200: { content: infer Types } } }
    ? Types
    : never
  : never;

import type { Readable } from 'node:stream';
import type { Request, Response } from 'express';
import type { z } from 'zod';
import type { Language } from '../../../languages/list';
import type { Credential } from '../access/caller';
import type { Actor, Permission } from '../access/permissions';
import type { Services, Transaction } from '../actions/transaction';
import type { Db } from '../db/database';
import type { SpooledBody } from './spool';

/** Who may call a route. Of a list, any one permission is enough. */
type Guard = 'public' | 'signedIn' | Permission | readonly Permission[];

export interface FileReply {
  contentType: string;
  body: Uint8Array | string | Readable;
  /** With a name the file is downloaded; without, it is shown in place. */
  fileName?: string;
  cacheControl?: string;
}

interface Call<Params, Query, Body> {
  params: Params;
  query: Query;
  body: Body;
  /** The request's body, where the route declares `upload`. */
  bytes: Buffer;
  /** In place of `bytes`, where the upload is declared `spooled`. */
  spooled: SpooledBody | undefined;
  /** For reads. Inside `write`, use `tx.db`. */
  db: Db;
  now: string;
  /** Runs an action as one transaction, with its events and its audit entry. */
  write: <Result>(action: (tx: Transaction) => Promise<Result>) => Promise<Result>;
  /** Tells the audit log who is behind a call to a public route. */
  identify: (userId: string) => void;
  address: string;
  /** What to answer in. */
  language: Language;
  services: Services;
  request: Request;
  response: Response;
}

type Identity<Access> = Access extends 'public' ? unknown : { actor: Actor; credential: Credential };

type Reply<Output> = Output extends z.ZodType ? z.input<Output> : FileReply;

interface Declaration<Access, Params, Query, Body, Output> {
  method: 'get' | 'post' | 'put' | 'delete';
  /** With parameters in braces: `/api/users/{id}`. */
  path: string;
  /** An imperative phrase, which is also the audit entry's description. */
  summary: string;
  permission: Access;
  params?: z.ZodObject & z.ZodType<Params>;
  query?: z.ZodObject & z.ZodType<Query>;
  body?: z.ZodType<Body>;
  upload?: { maxMegabytes: number; spooled?: true };
  /** The answer is parsed with it, so a column that it does not name cannot leak. */
  output: Output;
  /** Whether the route changes anything. By default, every method but GET does. */
  writes?: boolean;
  /** Whether a success is audited. By default, every write is. */
  audit?: boolean;
  /** Keeps even refusals out of the audit log, where that would tell an admin who has called the route. */
  confidential?: boolean;
  /** The answer holds a secret, so it is never stored for a retry with the same Idempotency-Key. */
  answersSecret?: boolean;
  /** Refuses API tokens. */
  loginOnly?: boolean;
  /** Refuses other sites' pages, as every write does, though the route only reads. */
  ownSiteOnly?: boolean;
  handle(call: Call<Params, Query, Body> & Identity<Access>): Promise<Reply<Output>> | Reply<Output>;
}

export interface GroupedRequest<Body> {
  actor: Actor;
  body: Body;
}

export type Route = Omit<Declaration<Guard, unknown, unknown, unknown, z.ZodType | 'file'>, 'handle'> & {
  writes: boolean;
  audit: boolean;
  /** Answers several requests in one transaction. See `groupedRoute`. */
  together?: (tx: Transaction, requests: readonly GroupedRequest<unknown>[]) => Promise<unknown[]>;
  handle(call: Call<unknown, unknown, unknown> & { actor?: Actor; credential?: Credential }): unknown;
};

/** Declares a route once, for Express, for validation and for the OpenAPI document. */
export function route<
  const Access extends Guard,
  Output extends z.ZodType | 'file',
  Params = undefined,
  Query = undefined,
  Body = undefined,
>(declaration: Declaration<Access, Params, Query, Body, Output>): Route {
  const writes = declaration.writes ?? declaration.method !== 'get';
  return {
    ...declaration,
    writes,
    audit: declaration.audit ?? (writes && !declaration.confidential),
  };
}

interface GroupedDeclaration<Body, Output extends z.ZodType> {
  path: string;
  summary: string;
  permission: Permission;
  body: z.ZodType<Body>;
  output: Output;
  /** Gives a result for each request, in order. It refuses single requests through `mapOrRefuse`. */
  action: (tx: Transaction, requests: readonly GroupedRequest<Body>[]) => Promise<z.input<Output>[]>;
}

/** Declares a POST whose requests commit in groups. Its refusals are audited, and its successes are not. */
export function groupedRoute<Body, Output extends z.ZodType>({
  action,
  ...declaration
}: GroupedDeclaration<Body, Output>): Route {
  return {
    ...declaration,
    method: 'post',
    writes: true,
    audit: false,
    async together(tx, requests) {
      const results = await action(tx, requests as GroupedRequest<Body>[]);
      return results.map((result) => declaration.output.parse(result));
    },
    handle: ({ write, ...request }) =>
      write(async (tx) => (await action(tx, [request as GroupedRequest<Body>]))[0]),
  };
}

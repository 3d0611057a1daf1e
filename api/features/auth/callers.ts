import DataLoader from 'dataloader';
import type { Request } from 'express';
import { sql } from 'kysely';
import type { Caller, Credential } from '../../platform/access/caller';
import type { Actor } from '../../platform/access/permissions';
import type { Db } from '../../platform/db/database';
import { unauthenticated } from '../../platform/refusals';
import { hashSecret } from '../../platform/secrets';
import { readCookies } from './cookies';
import { SECOND_STEP_DUE } from './second-step/check';

type Proof = { accessKey: string } | { refreshKey: string } | { token: string } | { credentialId: string };

const WARD_IDS = sql`case when 'GUARDIAN' = any(users.roles) then array(
  select ward.id::text from guardianships join users as ward on ward.id = student_id and ward.active
  where guardian_id = users.id
) else '{}' end`;
const ACTOR_COLUMNS = sql`users.id, users.name, users.roles, users.time_zone, ${WARD_IDS} as ward_ids, to_json(school) as school`;
const LOGINS = sql`select id, user_id, 'login' as kind, false as read_only, expires_at from logins`;
const TOKENS = sql`select id, user_id, 'token' as kind, read_only, expires_at from api_tokens`;
const ASKED_ID = sql`case when asked.proof = 'credentialId' then asked.key::uuid end`;

/** The credential that the row of `asked` proves. */
const PROVEN_BY = {
  token: sql`${TOKENS} where secret_hash = asked.key`,
  refreshKey: sql`${LOGINS} where refresh_hash = asked.key`,
  accessKey: sql`${LOGINS} where id = (select login_id from access_keys where hash = asked.key and expires_at > asked.now)`,
  credentialId: sql`${LOGINS} where id = ${ASKED_ID} union all ${TOKENS} where id = ${ASKED_ID}`,
};
type ProofKind = keyof typeof PROVEN_BY;

interface Lookup {
  kind: ProofKind;
  /** The hash of a secret, or a credential's id. */
  key: string;
  now: string;
}

/** Lookups of one turn of the event loop share a statement. Nothing is kept from one statement to the next. */
const loaders = new WeakMap<Db, DataLoader<Lookup, Caller | undefined>>();

/** Read afresh for every request, so that a change of roles or a revocation counts at once on every node. */
export function findCaller(db: Db, now: string, proof: Proof): Promise<Caller | undefined> {
  const options = { cache: false, batchScheduleFn: setImmediate };
  const loader =
    loaders.get(db) ?? new DataLoader((lookups: readonly Lookup[]) => findCallers(db, lookups), options);
  loaders.set(db, loader);
  const [[kind, given]] = Object.entries(proof) as [[ProofKind, string]];
  return loader.load({ kind, key: kind === 'credentialId' ? given : hashSecret(given), now });
}

async function findCallers(db: Db, lookups: readonly Lookup[]): Promise<(Caller | undefined)[]> {
  const kinds = [...new Set(lookups.map(({ kind }) => kind))];
  const credentials = kinds.map(
    (kind) => sql`select * from (${PROVEN_BY[kind]}) as proven where asked.proof = ${kind}`,
  );
  const { rows } = await sql<Actor & Omit<Credential, 'id'> & { credentialId: string; ordinal: number }>`
    select ordinal, ${ACTOR_COLUMNS}, credential.id as credential_id, kind, read_only, expires_at,
      (select position from event_counter) as checked_at, ${SECOND_STEP_DUE} as second_step_due
    from unnest(
      ${lookups.map(({ kind }) => kind)}::text[],
      ${lookups.map(({ key }) => key)}::text[],
      ${lookups.map(({ now }) => now)}::timestamptz[]
    ) with ordinality as asked (proof, key, now, ordinal)
    cross join lateral (${sql.join(credentials, sql` union all `)} limit 1) as credential
    join users on users.id = credential.user_id and users.active
    cross join school
    where expires_at is null or expires_at > asked.now
  `.execute(db);

  const callers = new Map<number, Caller>();
  for (const {
    ordinal,
    credentialId,
    kind,
    readOnly,
    expiresAt,
    checkedAt,
    secondStepDue,
    ...person
  } of rows) {
    // Taking the roles away closes every door at once, and leaves the person their own account to set the step up in.
    const actor: Actor = secondStepDue ? { ...person, roles: ['GUEST'], wardIds: [] } : person;
    callers.set(ordinal, {
      actor,
      credential: { id: credentialId, kind, readOnly, expiresAt, checkedAt, secondStepDue },
    });
  }
  return lookups.map((_lookup, index) => callers.get(index + 1));
}

/** For work done in someone's name without a login, such as their calendar feed. */
export async function findActor(db: Db, userId: string): Promise<Actor | undefined> {
  const { rows } = await sql<Actor>`
    select ${ACTOR_COLUMNS} from users cross join school where users.id = ${userId} and users.active
  `.execute(db);
  return rows[0];
}

export async function authenticateLogin(db: Db, now: string, request: Request): Promise<Caller> {
  const { accessKey } = readCookies(request);
  const caller = accessKey && (await findCaller(db, now, { accessKey }));
  if (!caller) throw unauthenticated();
  return caller;
}
